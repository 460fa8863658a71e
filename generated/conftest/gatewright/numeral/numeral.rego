# Numbers as JavaScript prints and parses them.
package gatewright.numeral

import data.gatewright.js
import data.gatewright.num
import data.gatewright.str

zeros(length) := concat("", ["0" | some _ in js.range(length)])

# Formats the digits and the decimal point that num.scan returns.
spell(digits, point) := "0" if {
	digits == ""
} else := concat("", [digits, zeros(point - count(digits))]) if {
	point >= count(digits)
	point <= 21
} else := concat(".", [substring(digits, 0, point), substring(digits, point, -1)]) if {
	point > 0
	point <= 21
} else := concat("", ["0.", zeros(0 - point), digits]) if {
	point > -6
	point <= 0
} else := concat("", [mantissa, ["e-", "e+"][count([1 | point > 0])], json.marshal(abs(point - 1))]) if {
	mantissa := trim_right(concat(".", [substring(digits, 0, 1), substring(digits, 1, -1)]), ".")
}

minus_if(negative) := concat("", ["-" | negative])

# Adding zero removes the sign of a negative zero, and the exponent with which Gatekeeper passes a million.
integer(number) := json.marshal(number + 0)

# Formats a JSON number. OPA can produce a negative zero, and Gatekeeper passes a million as 1e+06.
plain(number) := written if {
	number != 0
	written := json.marshal(number)
	not contains(written, "e")
} else := "0" if {
	number == 0
} else := concat("", [minus_if(number < 0), spell(digits, point)]) if {
	[digits, point] := num.scan(trim_left(json.marshal(number), "-"))
}

# `String(value)`, for a JSON scalar or undefined.
scalar(value) := value if {
	is_string(value)
} else := plain(value) if {
	is_number(value)
} else := "undefined" if {
	is_null(value)
} else := json.marshal(value)

# `String(value)`, for anything except an array or an object.
text(value) := "null" if {
	value == js.nil
} else := scalar(value) if {
	not is_set(value)
} else := ["-Infinity", "NaN", "Infinity"][max(value)[0] + 1] if {
	max(value)[1] == 0
} else := plain(num.value(value))

decimal(sign, unsigned) := 0 if {
	unsigned != "Infinity"
	[digits, point] := num.scan(unsigned)
	true in [digits == "", point < -323]
} else := to_number(concat("", [minus_if(sign == "-"), spell(digits, point)])) if {
	unsigned != "Infinity"
	[digits, point] := num.scan(unsigned)
	point <= 309
} else := num.negative_infinity if {
	sign == "-"
} else := num.infinity

leading_decimal(written) := regex.find_all_string_submatch_n(
	`^([+-]?)(Infinity|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)`,
	written, 1,
)[0]

# Parses the longest prefix that consists of digits in this radix.
in_radix(written, radix) := sum([value | some i, digit in digits; value := place_value(digit, i, radix)]) if {
	alphabet := substring("0123456789abcdefghijklmnopqrstuvwxyz", 0, radix)
	[[leading]] := regex.find_all_string_submatch_n(concat("", ["^[", alphabet, upper(alphabet), "]+"]), written, 1)
	digits := array.reverse(str.characters(lower(leading)))
} else := num.nan

place_value(digit, place, radix) := indexof("0123456789abcdefghijklmnopqrstuvwxyz", digit) * num.whole_power(radix, place)

# `Number(written)`
parse(written) := to_number(written) if {
	regex.match(`^(0|[1-9]\d{0,14})$`, written)
} else := decimal(sign, unsigned) if {
	[matched, sign, unsigned] := leading_decimal(str.trimmed(written))
	matched == str.trimmed(written)
} else := in_radix(substring(literal, 2, -1), {"b": 2, "o": 8, "x": 16}[lower(substring(literal, 1, 1))]) if {
	literal := str.trimmed(written)
	regex.match(`^0([bB][01]+|[oO][0-7]+|[xX][0-9a-fA-F]+)$`, literal)
} else := 0 if {
	str.trimmed(written) == ""
} else := num.nan

# `parseInt(written, radix)`
parse_int(written, radix) := num.multiply(unsigned_int(digits, radix), {"": 1, "+": 1, "-": -1}[sign]) if {
	[[_, sign, digits]] := regex.find_all_string_submatch_n(`^([+-]?)([0-9a-zA-Z]*)`, str.trimmed(written), 1)
}

unsigned_int(digits, radix) := in_radix(substring(digits, 2, -1), 16) if {
	radix in {0, 16}
	startswith(lower(digits), "0x")
} else := in_radix(digits, 10) if {
	radix == 0
} else := in_radix(digits, radix) if {
	radix > 1
} else := num.nan
