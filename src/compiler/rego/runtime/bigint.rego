# JavaScript's BigInt, as a list of 24-bit limbs in two's complement, lowest first. The last limb is the only one that
# merely extends the sign, so that equal numbers are equal lists.
package gatewright.bigint

import data.gatewright.float
import data.gatewright.js
import data.gatewright.num
import data.gatewright.numeral

base := 16777216

limb(number, i) := number[min([i, count(number) - 1])]

# 1 if the number is negative, and otherwise 0.
sign_bit(number) := number[count(number) - 1] % 2

widened(number, length) := [limb(number, i) | some i in js.range(length)]

trimmed(limbs) := array.slice(limbs, 0, max({1} | {(i + 2) | some i, one in limbs; one != sign})) if {
	sign := limbs[count(limbs) - 1]
}

# Reduces columns below 2^62 to digits. What is carried out of the last column is dropped.
carried(columns, unit) := columns if {
	max(columns) < unit
} else := digits if {
	reduced := spread(spread(spread(columns, unit), unit), unit)
	digits := [((column + carry_into(reduced, i, unit)) % unit) | some i, column in reduced]
}

spread(columns, unit) := columns if {
	max(columns) < unit
} else := [((column % unit) + ((lower[i] - (lower[i] % unit)) / unit)) | some i, column in columns] if {
	lower := array.concat([0], columns)
}

# No column is above `unit`, so a carry starts at one that equals it, and passes through those that are one less.
carry_into(columns, i, unit) := count([1 | js.at(deciding, -1) == unit]) if {
	deciding := [column | some column in array.slice(columns, 0, i); column != unit - 1]
}

# The pairs of corresponding limbs, with room for a carry.
zipped(left, right) := [[limb(left, i), limb(right, i)] | some i in numbers.range(0, max([count(left), count(right)]))]

add(left, right) := trimmed(carried([sum(pair) | some pair in zipped(left, right)], base))

negated(number) := add([((base - 1) - one) | some one in number], [1, 0])

subtract(left, right) := add(left, negated(right))

magnitude(number) := with_sign(number, sign_bit(number))

with_sign(number, minuses) := negated(number) if {
	minuses == 1
} else := number

multiply(left, right) := trimmed(carried(columns, base)) if {
	length := count(left) + count(right)
	[a, b] := [widened(left, length), widened(right, length)]
	columns := [sum([(one * b[i - j]) | some j, one in array.slice(a, 0, i + 1)]) | some i in js.range(length)]
}

bit_and(left, right) := trimmed([bits.and(a, b) | some [a, b] in zipped(left, right)])

bit_or(left, right) := trimmed([bits.or(a, b) | some [a, b] in zipped(left, right)])

bit_xor(left, right) := trimmed([bits.xor(a, b) | some [a, b] in zipped(left, right)])

shift_left(number, places) := shifted(number, small(places))

# An exponent or a shift count. Beyond its limit the policy has failed, but Rego would still compute the result.
small(number) := whole if {
	whole := number[0] - (sign_bit(number) * base)
	abs(whole) <= 4096
}

# `number * 2^places`, rounded down. Each limb is cut out of two neighbours.
shifted(number, places) := trimmed([(bits.rsh(pair, offset) % base) |
	some i in js.range(length)
	pair := limb_or_zero(number, i + first) + (limb_or_zero(number, (i + first) + 1) * base)
]) if {
	offset := num.modulo(0 - places, 24)
	first := ((0 - places) - offset) / 24
	length := max([(count(number) - first) + 1, 1])
}

limb_or_zero(number, i) := limb(number, i) if {
	i >= 0
} else := 0

less(left, right) := sign_bit(left) > sign_bit(right) if {
	sign_bit(left) != sign_bit(right)
} else := array.reverse(widened(left, length)) < array.reverse(widened(right, length)) if {
	length := max([count(left), count(right)])
}

divide(left, right) := with_sign(divided(magnitude(left), magnitude(right))[0], sign_bit(left) + sign_bit(right))

remainder(left, right) := with_sign(divided(magnitude(left), magnitude(right))[1], sign_bit(left))

# The quotient and the remainder of two magnitudes.
divided(left, right) := [from_plain((a - (a % b)) / b), from_plain(a % b)] if {
	max([count(left), count(right)]) <= 4
	[a, b] := [window(left, 0), window(right, 0)]
	max([a, b]) < 1e18
} else := folded("divide", right, [[0], [0]], array.reverse(left)) if {
	right != [0]
}

# The value of three limbs, to 64 bits.
window(number, i) := limb(number, i) + (base * (limb(number, i + 1) + (base * limb(number, i + 2))))

power(number, exponent) := folded("power", number, [1, 0], split_bits(abs(small(exponent))))

split_bits(whole) := [(bits.rsh(whole, place) % 2) | some place in numbers.range(12, 0); bits.rsh(whole, place) > 0]

from_plain(whole) := trimmed([(bits.rsh(whole, place) % base) | some place in [0, 24, 48, 72]])

# `BigInt(whole)`
from_number(whole) := with_sign(from_plain(abs(whole)), count([1 | whole < 0])) if {
	abs(whole) <= 9007199254740992
} else := with_sign(shifted(from_plain(significand), exponent), count([1 | whole < 0])) if {
	[significand, exponent] := float.decoded(whole)
}

# `Number(number)`
to_double(number) := (1 - (2 * sign_bit(number))) * window(magnitude(number), 0) if {
	count(number) <= 3
} else := float.add(json.unmarshal(text(number, 10)), 0)

# How many digits of a radix fit in a limb.
width(radix) := floor(24 / count(format_int(radix - 1, 2))) if {
	radix >= 2
	radix <= 36
}

parse(digits, radix) := folded("rebase", [num.whole_power(radix, size), base], [0], groups) if {
	count(digits) <= 4096
	size := width(radix)
	padded := concat("", [numeral.zeros(num.modulo(0 - count(digits), size)), digits])
	groups := [numeral.in_radix(substring(padded, i * size, size), radix) | some i in js.range(count(padded) / size)]
}

# `number.toString(radix)`. Adding `unit` to a group keeps its leading zeros.
text(number, _) := "0" if number == [0]

text(number, radix) := concat("", [numeral.minus_if(sign_bit(number) == 1), trim_left(concat("", digits), "0")]) if {
	number != [0]
	unit := num.whole_power(radix, width(radix))
	groups := folded("rebase", [base, unit], [0], array.reverse(magnitude(number)))
	digits := [substring(numeral.with_radix(unit + group, radix), 1, -1) | some group in array.reverse(groups)]
}

# Horner's rule, from the digits of one base to those of another.
step("rebase", bases, digits, digit) := trimmed(carried(array.concat(columns, [0, 0]), bases[1])) if {
	columns := [((one * bases[0]) + (digit * count([1 | i == 0]))) | some i, one in digits]
}

# Long division. The leading limbs give a digit that is at most two too large.
step("divide", divisor, result, next) := [trimmed(array.concat([digit], result[0])), rest] if {
	dividend := trimmed(array.concat([next], result[1]))
	leading := max([count(divisor) - 3, 0])
	estimate := round(window(dividend, leading) / window(divisor, leading))
	[digit, rest] := max([[candidate, difference] |
		some candidate in numbers.range(max([estimate - 2, 0]), estimate)
		difference := subtract(dividend, multiply(divisor, from_plain(candidate)))
		sign_bit(difference) == 0
	])
}

step("power", number, result, bit) := multiply(multiply(result, result), [[1, 0], number][bit])

# Applies `step` to each item in turn. Each `run_N` takes up to N of them.
folded(operation, operand, initial, items) := run_10000([operation, operand, initial, items])[2]

run_1(state) := state if {
	state[3] == []
} else := [operation, operand, step(operation, operand, result, items[0]), array.slice(items, 1, count(items))] if {
	[operation, operand, result, items] := state
}

run_10(state) := state if {
	state[3] == []
} else := [last |
	half := run_1(run_1(run_1(run_1(run_1(state)))))
	last := run_1(run_1(run_1(run_1(run_1(half)))))
][0]

run_100(state) := state if {
	state[3] == []
} else := [last |
	half := run_10(run_10(run_10(run_10(run_10(state)))))
	last := run_10(run_10(run_10(run_10(run_10(half)))))
][0]

run_1000(state) := state if {
	state[3] == []
} else := [last |
	half := run_100(run_100(run_100(run_100(run_100(state)))))
	last := run_100(run_100(run_100(run_100(run_100(half)))))
][0]

run_10000(state) := state if {
	state[3] == []
} else := [last |
	half := run_1000(run_1000(run_1000(run_1000(run_1000(state)))))
	last := run_1000(run_1000(run_1000(run_1000(run_1000(half)))))
][0]
