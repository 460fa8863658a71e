# The SDK's helpers, compiled from their TypeScript.
package gatewright.sdk

import data.gatewright.js
import data.gatewright.num
import data.gatewright.numeral
import data.gatewright.str

# gatewright/sdk/quantity.ts:42
milli_units(quantity) := thousandths_in(numeral.text(quantity)) if {
	quantity != null
} else := null

# gatewright/sdk/quantity.ts:53
thousandths_in(text) := by_text_2(text_item, text) if {
	text_item := js.item(
		regex.find_all_string_submatch_n(`^([1-9]\d{0,5})([GKMT]i|[GMTkm])$`, text, 1),
		0,
	)
}

by_text_2(text_item, text) := by_text(text) if {
	is_null(text_item)
} else := by_units(text_item, the_count) if {
	the_count := whole_number(text_item[1])
}

by_text(text) := scaled_quantity(text, "000") if {
	not regex.match(`^[1-9]\d*[EP]i?$`, text)
} else := 9007199254740991

# gatewright/sdk/quantity.ts:62
scaled_quantity(text, zeros) := whole_number(concat("", [text, zeros])) if {
	regex.match(`^\d+$`, text)
} else := by_size(trimmed_item, size) if {
	trimmed := trimmed_of(text)
	trimmed != null
	not regex.match(`^[+\-]?\.?(?:[EP]i|[Ee]-0*[1-9]\d+)$`, trimmed)
	trimmed_item := regex.find_all_string_submatch_n(
		`^([+\-]?)(\d*)(\.(\d*))?(?:([EGKMPT]i)|([EGMPTkmnu])|[Ee]([+\-]?0*\d{1,9}))?$`,
		trimmed,
		1,
	)[0]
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

# gatewright/sdk/quantity.ts:77
whole_number(digits) := value if {
	value := numeral.parse(digits)
	js.kind(value) == "integer"
	abs(value) <= 9007199254740991
} else := 9007199254740991

trimmed_of(text) := text_item[1] if {
	text_item := regex.find_all_string_submatch_n(
		`^[ \x{85}\x{A0}\x{1680}\x{2000}-\x{200A}\x{202F}\x{205F}\x{3000}]*([!-~]+)[ \x{85}\x{A0}\x{1680}\x{2000}-\x{200A}\x{202F}\x{205F}\x{3000}]*$`,
		text,
		1,
	)[0]
	text_item != null
} else := null

by_trimmed(trimmed_item) := trimmed_item[4] if {
	trimmed_item[3] != ""
} else := null

# gatewright/sdk/quantity.ts:90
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

# gatewright/sdk/quantity.ts:100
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

# gatewright/sdk/quantity.ts:83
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

by_units(text_item, the_count) := the_count if {
	is_null(object.get(the_units, text_item[2], null))
} else := min([
	min([the_count * the_units[text_item[2]], 9007199254740991]) * 1000,
	9007199254740991,
])

the_units := {
	"k": 1000,
	"M": 1000000,
	"G": 1000000000,
	"T": 1000000000000,
	"Ki": 1024,
	"Mi": 1048576,
	"Gi": 1073741824,
	"Ti": 1099511627776,
}

# gatewright/sdk/quantity.ts:37
the_units_2(quantity) := units_in(numeral.text(quantity)) if {
	quantity != null
} else := null

# gatewright/sdk/quantity.ts:46
units_in(text) := min([
	whole_number(text_item[1]) * the_units[js.or_else(by_text_3(text_item), "")],
	9007199254740991,
]) if {
	text_item := regex.find_all_string_submatch_n(`^([1-9]\d{0,5})([GKMT]i|[GMTkm])$`, text, 1)[0]
	text_item != null
	the_units[js.or_else(by_text_3(text_item), "")] != null
} else := scaled_quantity(text, "")

by_text_3(text_item) := text_item[2] if {
	text_item != null
} else := null

# gatewright/sdk/pod-resources.ts:73
the_sum(amounts) := total if {
	total := sum(amounts)
}

# gatewright/sdk/quantity.ts:37
the_units_3(quantity) := units_in(quantity) if {
	quantity != null
} else := null

# gatewright/sdk/quantity.ts:42
milli_units_2(quantity) := thousandths_in(numeral.text(quantity))

# gatewright/sdk/images.ts:22
parse_image(image) := {"tag": by_value_2(image), "digest": by_value_3(image)}

by_value_2(image) := found if {
	image_split := split(image, "@")
	tagged := image_split[0]
	host := host_of(tagged)
	found := split(by_host(host, tagged), ":")[1]
	found != null
	found != ""
} else := null

host_of(tagged) := split(tagged, "/")[0] if {
	regex.match(`^(?:localhost|[^./:A-Z]*[.:A-Z][^/]*)/`, tagged)
} else := ""

by_host(host, tagged) := tagged if {
	host == ""
} else := str.slice_from(tagged, str.length(host) + 1)

by_value_3(image) := found if {
	image_split := split(image, "@")
	found := image_split[1]
	found != null
	found != ""
} else := null

# gatewright/sdk/int-or-percent.ts:6
resolve_int_or_percent(value, total, rounding) := null if {
	not regex.match(`^\d+%$`, value)
} else := num.round_up(num.divide(hundredths, 100)) if {
	rounding == "up"
	hundredths := num.multiply(numeral.parse_int(value, 10), total)
} else := num.round_down(num.divide(hundredths, 100)) if {
	hundredths := num.multiply(numeral.parse_int(value, 10), total)
}

# gatewright/sdk/addresses.ts:15
is_ip(text) if {
	regex.match(
		`^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$`,
		text,
	)
}

is_ip(text) if {
	regex.match(
		`^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$`,
		text,
	)
}

is_ip(text) if {
	regex.match(
		`^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$`,
		text,
	)
	group_count(text) < 8
}

# gatewright/sdk/addresses.ts:45
group_count(address) := count([group |
	some group in split(address, ":")
	group != ""
]) + by_address(address)

by_address(address) := 1 if {
	contains(address, ".")
} else := 0

# gatewright/sdk/addresses.ts:27
ip_family(text) := "IPv4" if {
	regex.match(
		`^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$`,
		text,
	)
} else := null if {
	not is_ip(text)
} else := "IPv4" if {
	startswith(
		address_bits(text),
		"000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111",
	)
} else := "IPv6"

# gatewright/sdk/addresses.ts:56
address_bits(address) := by_address_2(address, by_value, half_list) if {
	half_list := [concat("", [item |
		some group in split(half, ":")
		item := group_bits(group)
	]) |
		some half in split(address, "::")
	]
	by_value := js.or_else(js.item(half_list, 0), "")
}

# gatewright/sdk/addresses.ts:61
group_bits(group) := concat("", [js.or_else(by_nibble(nibble), "") |
	nibbles := nibbles_of(group)
	some nibble in nibbles
]) if {
	group != ""
} else := ""

nibbles_of(group) := [item |
	some octet in split(group, ".")
	item_2 := [
		num.round_down(num.divide(numeral.parse_int(octet, 10), 16)),
		num.remainder(numeral.parse_int(octet, 10), 16),
	]
	some item in item_2
] if {
	contains(group, ".")
} else := [numeral.parse_int(digit, 16) |
	some digit in str.pieces_of(
		str.slice_from(concat("", [str.padding(4 - str.length(group), "0"), group]), -4),
		"",
	)
]

by_nibble(nibble) := js.item(nibbles_2, nibble) if {
	is_number(nibble)
} else := null

nibbles_2 := [
	"0000",
	"0001",
	"0010",
	"0011",
	"0100",
	"0101",
	"0110",
	"0111",
	"1000",
	"1001",
	"1010",
	"1011",
	"1100",
	"1101",
	"1110",
	"1111",
]

by_address_2(address, by_value, half_list) := concat("", [
	by_value,
	str.padding((128 - str.length(by_value)) - str.length(by_value_4), "0"),
	by_value_4,
]) if {
	contains(address, ":")
	by_value_4 := js.or_else(js.item(half_list, 1), "")
} else := half_list[0] if {
	half_list[0] != null
} else := ""

# gatewright/sdk/quantity.ts:37
the_units_4(quantity) := units_in(numeral.text(quantity))

# gatewright/sdk/selectors.ts:25
meets(value, value_2) if {
	is_null(value_2)
	value.operator in {"NotIn", "DoesNotExist"}
}

meets(value, value_2) if {
	value_2 != null
	operator_holds(value, value_2)
}

operator_holds(value, _) if {
	value.operator == "Exists"
}

operator_holds(value, value_2) if {
	value.operator != null
	value.operator == by_values(value, value_2)
}

by_values(value, value_2) := "In" if {
	value_2 in js.filled_list(js.get(value, "values", []), "")
} else := "NotIn"

# gatewright/sdk/quantity.ts:42
milli_units_3(quantity) := thousandths_in(numeral.plain(quantity))

# gatewright/sdk/quantity.ts:37
the_units_5(quantity) := units_in(numeral.plain(quantity))

# gatewright/sdk/addresses.ts:20
is_cidr(text) if {
	regex.match(`^[^/]+/\d+$`, text)
	text_split := split(text, "/")
	address := text_split[0]
	is_ip(address)
	num.less_or_equal(
		numeral.parse(js.or_else(js.item(text_split, 1), "")),
		by_address_3(address),
	)
}

by_address_3(address) := 128 if {
	contains(address, ":")
} else := 32

# gatewright/sdk/addresses.ts:37
cidr_contains(cidr, ip_or_cidr) if {
	is_cidr(cidr)
	is_ip_holds(ip_or_cidr)
	inner := prefix_bits(ip_or_cidr)
	outer := prefix_bits(cidr)
	startswith(inner, outer)
	startswith(
		inner,
		"000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111",
	) == startswith(
		outer,
		"000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111",
	)
}

is_ip_holds(ip_or_cidr) if {
	is_ip(ip_or_cidr)
}

is_ip_holds(ip_or_cidr) if {
	is_cidr(ip_or_cidr)
}

# gatewright/sdk/addresses.ts:50
prefix_bits(block) := concat("", [
	by_address_4(block),
	str.slice(
		address_bits(address),
		0,
		num.to_index(numeral.parse_int(js.or_else(js.item(block_split, 1), "128"), 10)),
	),
]) if {
	block_split := split(block, "/")
	address := block_split[0]
}

by_address_4(block) := "" if {
	block_split := split(block, "/")
	address := block_split[0]
	contains(address, ":")
} else := "000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111"

# gatewright/sdk/quantity.ts:37
the_units_6(quantity) := units_in(quantity)

# gatewright/sdk/quantity.ts:42
milli_units_4(quantity) := thousandths_in(quantity)

# gatewright/sdk/int-or-percent.ts:6
resolve_int_or_percent_2(value, total, rounding) := value if {
	not is_string(value)
} else := null if {
	not regex.match(`^\d+%$`, value)
} else := num.round_up(num.divide(hundredths, 100)) if {
	rounding == "up"
	hundredths := num.multiply(numeral.parse_int(value, 10), total)
} else := num.round_down(num.divide(hundredths, 100)) if {
	hundredths := num.multiply(numeral.parse_int(value, 10), total)
}
