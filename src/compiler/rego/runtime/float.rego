# JavaScript's floating-point arithmetic. Each operation decodes its operands to [significand, exponent], rounds as
# IEEE 754 does, and returns the shortest decimal for that double. OPA computes exactly only with 64 significant bits.
package gatewright.float

import data.gatewright.js
import data.gatewright.num
import data.gatewright.numeral

add(left, right) := left + right if {
	{left % 1, right % 1} == {0}
	abs(left) + abs(right) < 9007199254740992
} else := num.add(direction(left), direction(right)) if {
	num.ratio(left)[1] * num.ratio(right)[1] == 0
} else := encoded(total, normalized(abs(total), exponent)) if {
	[a, b] := [decoded(left), decoded(right)]
	exponent := max([a[1], b[1]]) - 3
	total := (direction(left) * aligned(a, exponent)) + (direction(right) * aligned(b, exponent))
}

subtract(left, right) := add(left, 0 - right) if {
	is_number(right)
} else := add(left, num.multiply(right, -1))

multiply(left, right) := left * right if {
	{left % 1, right % 1} == {0}
	abs(left * right) < 9007199254740992
} else := encoded(direction(left) * direction(right), normalized(with_sticky_bit(high, low), (e + f) + 50)) if {
	are_ordinary(left, right)
	[[a, e], [b, f]] := [decoded(left), decoded(right)]
	[high, low] := wide_product(a, b)
} else := num.multiply(direction(left), direction(right))

divide(left, right) := num.divide(left, right) if {
	{left % 1, right % 1} == {0}
	abs(left) + abs(right) < 9007199254740992
} else := encoded(direction(left) * direction(right), quotient(decoded(left), decoded(right))) if {
	are_ordinary(left, right)
} else := num.divide(direction(left), direction(right))

remainder(left, right) := left % right if {
	abs(left) + abs(right) < 9007199254740992
} else := num.nan if {
	num.remainder(direction(left), direction(right)) == num.nan
} else := encoded(direction(left), normalized(bits.lsh(a, e - f) % b, f)) if {
	are_ordinary(left, right)
	[[a, e], [b, f]] := [decoded(left), decoded(right)]
	e >= f
} else := nearest(left)

# JavaScript only approximates a power of a fraction, and so does this.
power(base, exponent) := nearest(num.power(base, exponent)) if {
	js.kind(base) in {"integer", "nan", "infinity"}
} else := multiply(base, base) if {
	exponent == 2
} else := encoded(num.power(direction(base), abs(exponent)), decoded(size)) if {
	[significand, twos] := decoded(base)
	positive := num.whole_power(estimate(significand, twos, 0), min([abs(exponent), 1100]))
	size := [positive, 1 / positive][count([1 | exponent < 0])]
}

# Addition is not associative, so the terms are added in order. Each `add_N` takes up to N of them.
total(terms) := sum(terms) if {
	every term in terms {
		term % 1 == 0
	}
} else := add_1000000(array.concat([0], terms))[0]

add_1(terms) := terms if {
	count(terms) == 1
} else := array.concat([add(terms[0], terms[1])], array.slice(terms, 2, count(terms)))

add_10(terms) := terms if {
	count(terms) == 1
} else := [rest |
	half := add_1(add_1(add_1(add_1(add_1(terms)))))
	rest := add_1(add_1(add_1(add_1(add_1(half)))))
][0]

add_100(terms) := terms if {
	count(terms) == 1
} else := [rest |
	half := add_10(add_10(add_10(add_10(add_10(terms)))))
	rest := add_10(add_10(add_10(add_10(add_10(half)))))
][0]

add_1000(terms) := terms if {
	count(terms) == 1
} else := [rest |
	half := add_100(add_100(add_100(add_100(add_100(terms)))))
	rest := add_100(add_100(add_100(add_100(add_100(half)))))
][0]

add_10000(terms) := terms if {
	count(terms) == 1
} else := [rest |
	half := add_1000(add_1000(add_1000(add_1000(add_1000(terms)))))
	rest := add_1000(add_1000(add_1000(add_1000(add_1000(half)))))
][0]

add_100000(terms) := terms if {
	count(terms) == 1
} else := [rest |
	half := add_10000(add_10000(add_10000(add_10000(add_10000(terms)))))
	rest := add_10000(add_10000(add_10000(add_10000(add_10000(half)))))
][0]

add_1000000(terms) := terms if {
	count(terms) == 1
} else := [rest |
	half := add_100000(add_100000(add_100000(add_100000(add_100000(terms)))))
	rest := add_100000(add_100000(add_100000(add_100000(add_100000(half)))))
][0]

less(left, right) := a < b if {
	[a, b] := [num.value(left), num.value(right)]
	abs(a - b) * 1000000000000000 > abs(a)
} else := num.less(nearest(left), nearest(right))

less_or_equal(left, right) := false if {
	num.nan in [left, right]
} else := less(right, left) == false

same(left, right) := false if {
	[a, b] := [num.value(left), num.value(right)]
	abs(a - b) * 1000000000000000 > abs(a)
} else := nearest(left) == nearest(right)

# Rounds a quotient to a double. Any other value is unchanged.
nearest(value) := encoded(direction(value), decoded(value)) if {
	is_set(value)
	max(value)[1] != 0
} else := value

# The sign of a finite number. NaN and the infinities stand for themselves.
direction(number) := num.sign(num.ratio(number)[0]) if {
	num.ratio(number)[1] != 0
} else := number

# Whether both numbers are finite and not zero.
are_ordinary(left, right) if {
	not 0 in array.concat(num.ratio(left), num.ratio(right))
}

# A finite number's magnitude as [significand, exponent]. The significand has 53 bits, unless it is zero.
decoded(number) := quotient(from_plain(max(number)[0]), from_plain(max(number)[1])) if {
	is_set(number)
} else := from_plain(number)

from_plain(number) := [0, -2000] if {
	number == 0
} else := from_digits(json.unmarshal(digits), point - count(digits), point) if {
	[digits, point] := num.scan(trim_left(json.marshal(number), "-"))
}

# Decodes `whole * 10^tens`, which has `point` digits before its decimal point.
from_digits(whole, tens, point) := normalized(rounded(whole, twos, tens), 0 - twos) if {
	trial := 14 - round(point * 3.3219)
	twos := (trial + 53) - bit_length(floor(estimate(whole, trial, tens)))
}

# The shortest decimal that decodes to `binary`, with the sign of `sign`. Seventeen digits are always enough.
encoded(_, binary) := 0 if binary[0] == 0

encoded(sign, binary) := numeral.decimal(numeral.minus_if(sign < 0), shortest(binary, decimal_point(binary))) if {
	binary[0] != 0
}

shortest(binary, point) := written if {
	written := round_trip(binary, point, 15, 0)
} else := written if {
	written := round_trip(binary, point, 16, 0)
} else := written if {
	# Below a power of two the doubles are closer together, so the decimal above may fit where the nearest does not.
	binary[0] == 4503599627370496
	written := round_trip(binary, point, 16, 1)
} else := scientific(rounded(binary[0], binary[1], 17 - point), point - 17)

round_trip(binary, point, length, offset) := scientific(whole, point - length) if {
	whole := rounded(binary[0], binary[1], length - point) + offset
	from_digits(whole, point - length, point) == binary
}

decimal_point(binary) := count(format_int(floor(estimate(binary[0], binary[1], trial)), 10)) - trial if {
	trial := 5 - round((binary[1] + 53) * 0.30103)
}

scientific(whole, tens) := concat("e", [json.marshal(whole), format_int(tens, 10)])

# `whole * 2^twos * 10^tens`, in which a negative exponent counts as zero. OPA compares such numbers exactly.
scaled(whole, twos, tens) := json.unmarshal(scientific(shifted(whole, twos), tens)) if {
	tens > 0
} else := shifted(whole, twos)

shifted(whole, twos) := bits.lsh(whole, twos) if {
	twos > 0
} else := whole

# `whole * 2^twos * 10^tens`, to 18 digits.
estimate(whole, twos, tens) := scaled(whole, twos, tens) / scaled(1, 0 - twos, 0 - tens)

# The integer nearest to `whole * 2^twos * 10^tens`, for a result of up to 17 digits. A tie goes to the even one.
rounded(whole, twos, tens) := below + max([count([1 | value > half]), count([1 | value == half]) * (below % 2)]) if {
	[below, value, half] := bracketed(whole, twos, tens)
}

# The integer below such a product, and two numbers that compare as the product does with that integer plus a half.
bracketed(whole, twos, tens) := [below, value, scaled((2 * below) + 1, -1 - twos, 0 - tens)] if {
	value := scaled(whole, twos + 1, tens)
	below := floor(value / scaled(2, -1 - twos, 0 - tens))
}

# Rounds `whole * 2^exponent` to 53 bits. A result that would overflow stays finite.
normalized(whole, exponent) := [9007199254740991, 971] if {
	exponent > 900
	bit_length(whole) + exponent > 1024
} else := [bits.rsh(significand, carry), target + carry] if {
	target := (exponent + bit_length(whole)) - 53
	quarters := aligned([whole, exponent], target - 2)
	significand := bits.rsh((quarters + 1) + (bits.rsh(quarters, 2) % 2), 2)
	carry := bits.rsh(significand, 53)
}

# In Wasm, format_int writes at most 20 digits.
bit_length(whole) := count(format_int(bits.rsh(whole, 40), 2)) + 40 if {
	whole >= 1099511627776
} else := count(format_int(bits.rsh(whole, 20), 2)) + 20 if {
	whole >= 1048576
} else := count(format_int(whole, 2))

# The significand that expresses `binary` with another exponent.
aligned(binary, exponent) := bits.lsh(binary[0], binary[1] - exponent) if {
	binary[1] >= exponent
} else := with_sticky_bit(kept, binary[0] - bits.lsh(kept, exponent - binary[1])) if {
	kept := bits.rsh(binary[0], exponent - binary[1])
}

# Sets the lowest bit if something was cut off, so that an inexact result is never taken for a tie.
with_sticky_bit(kept, rest) := bits.or(kept, min([rest, 1]))

# The bits of a product from the 50th up, and a number that is zero only if the bits below are.
wide_product(a, b) := [(a_high * b_high) + bits.rsh(middle, 25), (low % 33554432) + (middle % 33554432)] if {
	[a_high, a_low] := [bits.rsh(a, 25), a % 33554432]
	[b_high, b_low] := [bits.rsh(b, 25), b % 33554432]
	low := a_low * b_low
	middle := ((a_high * b_low) + (a_low * b_high)) + bits.rsh(low, 25)
}

quotient(left, right) := normalized(with_sticky_bit(whole, rest), (left[1] - right[1]) - 55) if {
	dividend := bits.lsh(left[0], 55)
	rest := dividend % right[0]
	whole := round((dividend - rest) / right[0])
}

# `number.toFixed(places)`
fixed(number, places) := numeral.fixed(number, places) if {
	js.kind(number) in {"integer", "nan", "infinity"}
} else := concat("", [numeral.minus_if(num.less(number, 0)), trim_right(unsigned, ".")]) if {
	[significand, twos] := decoded(number)
	whole := bits.rsh(significand, 0 - twos)
	unit := num.whole_power(10, places)
	decimals := rounded_half_up(significand - bits.lsh(whole, 0 - twos), twos, places)
	padded := substring(json.marshal(unit + (decimals % unit)), 1, -1)
	unsigned := concat(".", [json.marshal(whole + count([1 | decimals == unit])), padded])
}

rounded_half_up(whole, twos, tens) := below + count([1 | value >= half]) if {
	[below, value, half] := bracketed(whole, twos, tens)
}

# `number.toPrecision(length)`, for a finite number other than zero.
precision(number, length) := concat("", [numeral.minus_if(num.less(number, 0)), unsigned]) if {
	binary := decoded(number)
	digits := json.marshal(rounded_half_up(binary[0], binary[1], length - decimal_point(binary)))
	unsigned := numeral.spell_within(substring(digits, 0, length), (decimal_point(binary) + count(digits)) - length)
}

# The exponent of a number's highest bit.
binary_exponent(number) := decoded(number)[1] + 52

# Newton's method comes within a half of the root, and squaring that half decides how to round.
square_root(number) := num.nan if {
	num.less(number, 0)
} else := encoded(1, normalized(below + count([1 | square < bits.lsh(whole, odd + 4)]), ((twos - odd) / 2) - 26)) if {
	are_ordinary(number, 1)
	[whole, twos] := decoded(number)
	odd := abs(twos % 2)
	radicand := bits.lsh(whole, odd + 52)
	below := floor(refined(refined(refined(6400000000000000, radicand), radicand), radicand))
	[square, _] := wide_product((2 * below) + 1, (2 * below) + 1)
} else := number

refined(root, radicand) := (closer + (radicand / closer)) / 2 if {
	closer := (root + (radicand / root)) / 2
}
