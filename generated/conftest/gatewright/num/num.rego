# JavaScript's numbers. A number that JSON cannot hold exactly is a set of one [numerator, denominator].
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

# Converts any number to [numerator, denominator].
ratio(number) := max(number) if {
	is_set(number)
} else := [number, 1] if {
	number % 1 == 0
} else := [sign(number) * to_number(digits), whole_power(10, count(digits) - point)] if {
	[digits, point] := scan(trim_left(json.marshal(number), "-"))
}

add(left, right) := result if {
	[a, b] := ratio(left)
	[c, d] := ratio(right)
	b != d
	result := fraction((a * d) + (c * b), b * d)
} else := nan if {
	nan in [left, right]
} else := fraction(ratio(left)[0] + ratio(right)[0], ratio(left)[1])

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
} else := fraction((a * d) % (c * b), b * d) if {
	[a, b] := ratio(left)
	[c, d] := ratio(right)
}

whole_power(base, exponent) := product([base | some _ in js.range(exponent)])

total(terms) := sum(terms) if {
	every term in terms {
		js.kind(term) == "integer"
	}
} else := nan if {
	specials := {term | some term in terms; ratio(term)[1] == 0}
	count(specials) > 1
} else := [term | some term in terms; ratio(term)[1] == 0][0] if {
	some term in terms
	ratio(term)[1] == 0
} else := fraction(sum(numerators), product(denominators)) if {
	pairs := [ratio(term) | some term in terms]
	denominators := {pair[1] | some pair in pairs}
	numerators := [(pair[0] * product(denominators - {pair[1]})) | some pair in pairs]
}

less(left, right) := left < right if {
	is_number(left)
	is_number(right)
} else := false if {
	nan in [left, right]
} else := ratio(left)[0] < ratio(right)[0] if {
	ratio(left)[1] == ratio(right)[1]
} else := (ratio(left)[0] * ratio(right)[1]) < (ratio(right)[0] * ratio(left)[1])

less_or_equal(left, right) := false if {
	nan in [left, right]
} else := less(right, left) == false

modulo(number, divisor) := ((number % divisor) + divisor) % divisor

# OPA's own floor() is wrong for some negative numbers.
round_down(number) := (a - modulo(a, b)) / b if {
	[a, b] := ratio(number)
	b > 1
} else := number

round_up(number) := multiply(round_down(multiply(number, -1)), -1)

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
