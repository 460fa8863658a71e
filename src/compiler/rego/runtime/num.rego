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

# Beyond an exponent of 1100, every power except those of 0, 1 and -1 is out of JavaScript's range.
power(base, exponent) := result if {
	[a, b] := ratio(base)
	times := min([abs(exponent), 1100 + (abs(exponent) % 2)])
	positive := fraction(whole_power(a, times), whole_power(b, times))
	result := [positive, divide(1, positive)][count([1 | exponent < 0])]
}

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

# Whether two values are equal. Fractions are compared by value, because one can be written in several ways.
same(left, right) := rank(left) == rank(right) if {
	{js.kind(left), js.kind(right)} - {"decimal", "quotient"} == set()
} else := left == right

rank(number) := [0, plain] if {
	plain := value(number)
} else := max(number)

largest(candidates) := nan if {
	nan in candidates
} else := max([[rank(number), number] | some number in array.concat([negative_infinity], candidates)])[1]

smallest(candidates) := nan if {
	nan in candidates
} else := min([[rank(number), number] | some number in array.concat([infinity], candidates)])[1]

modulo(number, divisor) := ((number % divisor) + divisor) % divisor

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

round_half_up(number) := nearest if {
	nearest := round_down(value(number) + 0.5)
} else := number

truncate(number) := round_up(number) if {
	less(number, 0)
} else := round_down(number)

magnitude(number) := abs(number) if {
	js.kind(number) == "integer"
} else := to_number(trim_left(json.marshal(number), "-")) if {
	is_number(number)
} else := {[abs(max(number)[0]), max(number)[1]]}

to_index(number) := truncate(number) if {
	ratio(number)[1] != 0
} else := ratio(number)[0] * 9007199254740991

unsigned(number) := modulo(truncate(number), 4294967296) if {
	abs(value(number)) < 9007199254740992
} else := modulo(sign(number) * in_53_bits(abs(number)), 4294967296) if {
	abs(number) < 1e25
} else := 0

# JavaScript rounds a large product, as in a hash function, before it takes the low bits.
in_53_bits(whole) := bits.lsh(kept + count([1 | (2 * rest) + (kept % 2) > bits.lsh(1, places)]), places) if {
	places := count([1 | some place in numbers.range(53, 84); bits.rsh(whole, place) > 0])
	kept := bits.rsh(whole, places)
	rest := whole % bits.lsh(1, places)
}

signed(number) := unsigned(unsigned(number) + 2147483648) - 2147483648

bit_and(left, right) := signed(bits.and(unsigned(left), unsigned(right)))

bit_or(left, right) := signed(bits.or(unsigned(left), unsigned(right)))

bit_xor(left, right) := signed(bits.xor(unsigned(left), unsigned(right)))

shift_factor(places) := whole_power(2, unsigned(places) % 32)

shift_left(number, places) := signed((unsigned(number) * shift_factor(places)) % 4294967296)

shift_right(number, places) := round_down(fraction(signed(number), shift_factor(places)))

shift_right_unsigned(number, places) := round_down(fraction(unsigned(number), shift_factor(places)))

# Splits an unsigned decimal into its digits, without zeros at either end, and the position of the decimal point.
scan(decimal) := [trim_right(significant, "0"), (count(significant) - count(decimals)) + exponent] if {
	[[_, whole, decimals, exponent_sign, exponent_digits]] := regex.find_all_string_submatch_n(
		`^(\d*)\.?(\d*)(?:[eE]([+-]?)(\d+))?$`,
		decimal, 1,
	)
	significant := trim_left(concat("", [whole, decimals]), "0")
	exponent := to_number(concat("", ["0", exponent_digits])) * {"": 1, "+": 1, "-": -1}[exponent_sign]
}
