# JavaScript's numbers, apart from rounding. NaN, an infinity or a quotient is a set of one [numerator, denominator].
package gatewright.num

import data.gatewright.js

nan := {[0, 0]}

infinity := {[1, 0]}

negative_infinity := {[-1, 0]}

sign(number) := count([1 | number > 0]) - count([1 | number < 0])

# Converts a fraction to a number. The denominator must not be negative.
fraction(numerator, denominator) := {[sign(numerator), 0]} if {
	denominator == 0
} else := numerator / denominator if {
	numerator % denominator == 0
} else := {[numerator, denominator]}

ratio(number) := max(number) if {
	is_set(number)
} else := [number, 1]

# A finite number as a plain one, which is close enough to compare or round a quotient.
value(number) := number if {
	is_number(number)
} else := numerator / denominator if {
	[numerator, denominator] := max(number)
	denominator != 0
}

add(left, right) := left + right if {
	is_number(left)
	is_number(right)
} else := total([left, right])

subtract(left, right) := add(left, multiply(right, -1))

multiply(left, right) := fraction(a * c, b * d) if {
	[a, b] := ratio(left)
	[c, d] := ratio(right)
}

divide(left, right) := fraction((a * d) * direction, b * abs(c)) if {
	[a, b] := ratio(left)
	[c, d] := ratio(right)
	direction := 1 - (2 * count([1 | c < 0]))
}

remainder(left, right) := nan if {
	ratio(left)[1] * ratio(right)[0] == 0
} else := left if {
	ratio(right)[1] == 0
} else := left % right

whole_power(base, exponent) := product([base | some _ in js.range(exponent)])

# Sets sort after numbers, so `max` finds a NaN or an infinity.
total(terms) := sum(terms) if {
	specials(terms) == set()
} else := max(terms) if {
	count(specials(terms)) == 1
} else := nan

specials(terms) := {term | some term in terms; is_set(term)}

less(left, right) := left < right if {
	is_number(left)
	is_number(right)
} else := false if {
	nan in [left, right]
} else := rank(left) < rank(right)

less_or_equal(left, right) := false if {
	nan in [left, right]
} else := less(right, left) == false

rank(number) := [0, plain] if {
	plain := value(number)
} else := max(number)

# OPA's own floor() is wrong for some negative numbers.
round_down(number) := floor(plain) if {
	plain := value(number)
	plain >= 0
} else := below if {
	below := 0 - ceil(abs(value(number)))
} else := number

round_up(number) := above if {
	above := 0 - round_down(0 - value(number))
} else := number

truncate(number) := round_up(number) if {
	less(number, 0)
} else := round_down(number)

to_index(number) := truncate(number) if {
	ratio(number)[1] != 0
} else := ratio(number)[0] * 9007199254740991

# Splits an unsigned decimal into its digits, without zeros at either end, and the position of the decimal point.
scan(decimal) := [trim_right(significant, "0"), (count(significant) - count(decimals)) + exponent] if {
	[[_, whole, decimals, exponent_sign, exponent_digits]] := regex.find_all_string_submatch_n(
		`^(\d*)\.?(\d*)(?:[eE]([+-]?)(\d+))?$`,
		decimal, 1,
	)
	significant := trim_left(concat("", [whole, decimals]), "0")
	exponent := to_number(concat("", ["0", exponent_digits])) * {"": 1, "+": 1, "-": -1}[exponent_sign]
}
