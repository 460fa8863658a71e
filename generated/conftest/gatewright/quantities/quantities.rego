# The SDK's `units` and `milliUnits`. Compiled, they would need most of the runtime for strings and numbers.
package gatewright.quantities

largest := 9007199254740991

factors := {
	"": 1, "k": 1000, "M": 1000000, "G": 1000000000, "T": 1000000000000,
	"Ki": 1024, "Mi": 1048576, "Gi": 1073741824, "Ti": 1099511627776,
}

milli_factors := {
	"m": 1, "": 1000, "k": 1000000, "M": 1000000000, "G": 1000000000000,
	"Ki": 1024000, "Mi": 1048576000, "Gi": 1073741824000,
}

whole_units(quantity) := null if {
	quantity == null
} else := size if {
	size := common(written(quantity), factors)
} else := scaled(written(quantity), 0)

milli_units(quantity) := null if {
	quantity == null
} else := size if {
	size := common(written(quantity), milli_factors)
} else := scaled(written(quantity), 3)

written(quantity) := quantity if {
	is_string(quantity)
} else := json.marshal(quantity)

# Six digits keep the product within 64 bits.
common(text, by_suffix) := min([to_number(digits) * by_suffix[suffix], largest]) if {
	[[_, digits, suffix]] := regex.find_all_string_submatch_n(`^([1-9]\d{0,5})(\w*)$`, text, 1)
}

# The quantity times ten to the `shift`, rounded away from zero, or null if it is invalid.
scaled(text, shift) := signed(sign, rounded_up(digits, (exponent + shift) - count(decimals))) if {
	blanks := `[ \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*`
	[[_, trimmed]] := regex.find_all_string_submatch_n(concat(blanks, ["^", "([!-~]+)", "$"]), text, 1)
	not regex.match(`^[+-]?\.?([PE]i|[eE]-0*[1-9]\d+)$`, trimmed)
	[[_, sign, integer, decimals, suffix, power_sign, power]] := regex.find_all_string_submatch_n(
		`^([+-]?)(\d*)\.?(\d*)(?:([KMGTPE]i|[numkMGTPE])|[eE]([+-]?)0*(\d{1,9}))?$`,
		trimmed, 1,
	)
	powers := {"n": -9, "u": -6, "m": -3, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15, "E": 18}
	exponent := object.get(powers, suffix, signed(power_sign, whole(power)))
	n := object.get({"Ki": 1, "Mi": 2, "Gi": 3, "Ti": 4, "Pi": 5, "Ei": 6}, suffix, 0)
	digits := kibi(kibi(kibi(kibi(kibi(kibi(concat("", [integer, decimals]), n), n - 1), n - 2), n - 3), n - 4), n - 5)
} else := null

signed(sign, size) := 0 - size if {
	sign == "-"
} else := size

whole(digits) := min([to_number(substring(trim_left(digits, "0"), 0, 17)), largest]) if {
	regex.match(`[1-9]`, digits)
} else := 0

# Sixteen zeros take any digit past the largest integer.
rounded_up(digits, exponent) := min([whole(substring(padded, 0, point)) + carry, largest]) if {
	point := max([0, count(digits) + min([exponent, 16])])
	padded := concat("", [digits, "00000000000000000"])
	carry := min([whole(substring(padded, point, -1)), 1])
}

# Multiplies by 1024 if `n` is positive, in groups of ten digits. As 1024 divides 10^10, a carry affects one group.
kibi(digits, n) := concat("", [substring(json.marshal((base + (own % base)) + carry), 1, -1) |
	some i, own in products
	next := products[i + 1]
	carry := (next - (next % base)) / base
]) if {
	n > 0
	base := 10000000000
	padded := concat("", [substring("00000000000000000000", count(digits) % 10, -1), digits, "0000000000"])
	products := [(whole(group) * 1024) | some [group] in regex.find_all_string_submatch_n(`\d{10}`, padded, -1)]
} else := digits
