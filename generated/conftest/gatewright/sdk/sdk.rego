# The SDK's helpers, compiled from their TypeScript.
package gatewright.sdk

import data.gatewright.js
import data.gatewright.num
import data.gatewright.numeral
import data.gatewright.str

# gatewright/sdk/quantity.ts:22
the_units(quantity) := scaled_quantity(numeral.text(quantity), "") if {
	quantity != null
} else := null

# gatewright/sdk/quantity.ts:32
scaled_quantity(text, zeros) := whole_number(concat("", [text, zeros])) if {
	regex.match(`^\d+$`, text)
} else := by_size(trimmed_item, size) if {
	trimmed := trimmed_of(text)
	trimmed != null
	not regex.match(`^[+\-]?\.?(?:[EP]i|[Ee]-0*[1-9]\d+)$`, trimmed)
	trimmed_item := js.item(
		regex.find_all_string_submatch_n(
			`^([+\-]?)(\d*)(\.(\d*))?(?:([EGKMPT]i)|([EGMPTkmnu])|[Ee]([+\-]?0*\d{1,9}))?$`,
			trimmed,
			1,
		),
		0,
	)
	trimmed_item != null
	by_value := js.or_else(by_trimmed(trimmed_item), "")
	trimmed_item_2 := trimmed_item[5]
	trimmed_item_3 := trimmed_item[6]
	digits := times_power_of1024(
		concat("", ["0", trimmed_item[2], by_value, zeros]),
		js.get(powers_of_1024, js.or_else(by_trimmed_2(trimmed_item_2), ""), 0),
	)
	exponent := exponent_of(trimmed_item_3, trimmed_item)
	size := rounded_up(digits, exponent - str.length(by_value))
} else := null

# gatewright/sdk/quantity.ts:47
whole_number(digits) := value if {
	value := numeral.parse(digits)
	js.kind(value) == "integer"
	abs(value) <= 9007199254740991
} else := 9007199254740991

trimmed_of(text) := text_item[1] if {
	text_item := js.item(
		regex.find_all_string_submatch_n(
			`^[ \x{85}\x{A0}\x{1680}\x{2000}-\x{200A}\x{202F}\x{205F}\x{3000}]*([!-~]+)[ \x{85}\x{A0}\x{1680}\x{2000}-\x{200A}\x{202F}\x{205F}\x{3000}]*$`,
			text,
			1,
		),
		0,
	)
	text_item != null
} else := null

by_trimmed(trimmed_item) := trimmed_item[4] if {
	trimmed_item[3] != ""
} else := null

# gatewright/sdk/quantity.ts:60
times_power_of1024(digits, power) := by_power(power, pebi) if {
	kibi := kibi_of(power, digits)
	mebi := mebi_of(power, kibi)
	gibi := gibi_of(power, mebi)
	tebi := tebi_of(power, gibi)
	pebi := pebi_of(power, tebi)
}

kibi_of(power, digits) := times1024(digits) if {
	power >= 1
} else := digits

# gatewright/sdk/quantity.ts:70
times1024(digits) := concat("", [item |
	groups := groups_of(digits)
	some index, group in groups
	carry := num.round_down(num.divide(
		whole_number(js.or_else(js.item(groups, index + 1), "0")) * 1024,
		10000000000,
	))
	whole_number_text := numeral.plain(((whole_number(group) * 1024) % 10000000000) + carry)
	item := concat(
		"",
		[str.padding(10 - str.length(whole_number_text), "0"), whole_number_text],
	)
])

groups_of(digits) := [match[0] | some match in digits_submatches] if {
	digits_submatches := regex.find_all_string_submatch_n(
		`\d{10}`,
		concat("", [
			str.padding(
				(num.round_up(num.divide(str.length(digits) + 4, 10)) * 10) - str.length(digits),
				"0",
			),
			digits,
		]),
		-1,
	)
	count(digits_submatches) > 0
} else := []

mebi_of(power, kibi) := times1024(kibi) if {
	power >= 2
} else := kibi

gibi_of(power, mebi) := times1024(mebi) if {
	power >= 3
} else := mebi

tebi_of(power, gibi) := times1024(gibi) if {
	power >= 4
} else := gibi

pebi_of(power, tebi) := times1024(tebi) if {
	power >= 5
} else := tebi

by_power(power, pebi) := times1024(pebi) if {
	power >= 6
} else := pebi

powers_of_1024 := {"Ki": 1, "Mi": 2, "Gi": 3, "Ti": 4, "Pi": 5, "Ei": 6}

by_trimmed_2(trimmed_item_2) := trimmed_item_2 if {
	trimmed_item_2 != ""
} else := null

exponent_of(trimmed_item_3, trimmed_item) := powers_of_ten[js.or_else(by_trimmed_3(trimmed_item_3), "")] if {
	powers_of_ten[js.or_else(by_trimmed_3(trimmed_item_3), "")] != null
} else := whole_number(js.or_else(by_trimmed_4(trimmed_item), "0"))

powers_of_ten := {"n": -9, "u": -6, "m": -3, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15, "E": 18}

by_trimmed_3(trimmed_item_3) := trimmed_item_3 if {
	trimmed_item_3 != ""
} else := null

by_trimmed_4(trimmed_item) := trimmed_item_4 if {
	trimmed_item_4 := trimmed_item[7]
	trimmed_item_4 != ""
} else := null

# gatewright/sdk/quantity.ts:53
rounded_up(digits, exponent) := by_digits(digits, point, whole) if {
	point := max([0, str.length(digits) + min([exponent, 16])])
	digits_text_slice := str.slice(digits, 0, point)
	whole := whole_number(concat(
		"",
		["0", digits_text_slice, str.padding(point - str.length(digits_text_slice), "0")],
	))
}

by_digits(digits, point, whole) := min([whole + 1, 9007199254740991]) if {
	regex.match(`[1-9]`, str.slice_from(digits, point))
} else := whole

by_size(trimmed_item, size) := 0 - size if {
	trimmed_item[1] == "-"
} else := size

# gatewright/sdk/quantity.ts:22
the_units_2(quantity) := scaled_quantity(quantity, "") if {
	quantity != null
} else := null

# gatewright/sdk/quantity.ts:27
milli_units(quantity) := scaled_quantity(numeral.text(quantity), "000")
