# The SDK's helpers, compiled from their TypeScript.
package gatewright.sdk

import data.gatewright.js
import data.gatewright.num
import data.gatewright.numeral
import data.gatewright.quantities
import data.gatewright.str

# gatewright/sdk/pod-resources.ts:47
peak_amount(spec) := min([
	max(array.concat([running], [container_own(container, spec, index) |
		some index, container in spec.initContainers
	])),
	9007199254740991,
]) if {
	running := containers_sum([requested(js.get(container, "resources", null)) |
		some container in array.concat(js.filled_list(js.get(spec, "containers", []), {}), [init_container |
			some init_container in spec.initContainers
			init_container.restartPolicy == "Always"
		])
	])
}

# gatewright/sdk/pod-resources.ts:73
containers_sum(amounts) := sum(amounts)

# policies-src/gpu/requests.ts:12
requested(requirements) := max([
	0, js.or_else(quantities.whole_units(js.map_value(requirements, ["requests", "nvidia.com/gpu"], 0)), 0),
	js.or_else(quantities.whole_units(js.map_value(requirements, ["limits", "nvidia.com/gpu"], 0)), 0),
])

container_own(container, spec, index) := own + containers_sum([requested(js.get(init_container, "resources", null)) |
	some init_container in js.slice(js.filled_list(spec.initContainers, {}), 0, index)
	init_container.restartPolicy == "Always"
]) if {
	own := requested(js.get(container, "resources", null))
	own != 0
} else := 0

# gatewright/sdk/images.ts:22
parse_image(image) := {"tag": image_without_host(image), "digest": image_2(image)}

image_without_host(image) := without_host if {
	without_host := split(tagged_without_host(split(image, "@")[0]), ":")[1]
	without_host != null
	without_host != ""
} else := null

tagged_without_host(tagged) := concat("/", js.slice_from(split(tagged, "/"), 1)) if {
	regex.match(`^(?:localhost|[^./:A-Z]*[.:A-Z][^/]*)/`, tagged)
} else := tagged

image_2(image) := image_2 if {
	image_2 := split(image, "@")[1]
	image_2 != null
	image_2 != ""
} else := null

# gatewright/sdk/addresses.ts:27
ip_family(text) := "IPv4" if {
	regex.match(`^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$`, text)
} else := null if {
	not is_ip(text)
} else := "IPv4" if {
	startswith(
		address_bits(text),
		"000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111",
	)
} else := "IPv6"

# gatewright/sdk/addresses.ts:15
is_ip(text) if {
	regex.match(`^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$`, text)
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
group_count(address) := count([group | some group in split(address, ":"); group != ""]) + group_count_address(address)

group_count_address(address) := 1 if {
	contains(address, ".")
} else := 0

# gatewright/sdk/addresses.ts:56
address_bits(address) := address_half(address, js.or_else(js.item(half_address, 0), ""), half_address) if {
	half_address := [concat("", [group_bits(group) | some group in split(half, ":")]) |
		some half in split(address, "::")
	]
}

# gatewright/sdk/addresses.ts:61
group_bits(group) := concat("", [js.or_else(nibble_nibbles(nibble), "") | some nibble in group_nibbles(group)]) if {
	group != ""
} else := ""

group_nibbles(group) := [item |
	some octet in split(group, ".")
	some item in [
		num.round_down(num.divide(numeral.parse_int(octet, 10), 16)),
		num.remainder(numeral.parse_int(octet, 10), 16),
	]
] if {
	contains(group, ".")
} else := [numeral.parse_int(digit, 16) |
	some digit in str.pieces_of(str.slice_from(concat("", [str.padding(4 - str.length(group), "0"), group]), -4), "")
]

nibble_nibbles(nibble) := js.item(nibbles, nibble) if {
	is_number(nibble)
} else := null

nibbles := [
	"0000", "0001", "0010", "0011", "0100", "0101", "0110", "0111", "1000", "1001", "1010", "1011", "1100", "1101",
	"1110", "1111",
]

address_half(address, half_address, item_address) := concat("", [
	half_address, str.padding((128 - str.length(half_address)) - str.length(group_bits_address), "0"),
	group_bits_address,
]) if {
	contains(address, ":")
	group_bits_address := js.or_else(js.item(item_address, 1), "")
} else := group_bits_address if {
	group_bits_address := js.item(item_address, 0)
	group_bits_address != null
} else := ""

# gatewright/sdk/selectors.ts:25
meets(value, meets_value) if {
	is_null(meets_value)
	value.operator in {"NotIn", "DoesNotExist"}
}

meets(value, meets_value) if {
	meets_value != null
	value.operator == "Exists"
}

meets(value, meets_value) if {
	meets_value != null
	value.operator != null
	value.operator == value_values(value, meets_value)
}

value_values(value, meets_value) := "In" if {
	meets_value in js.filled_list(js.get(value, "values", []), "")
} else := "NotIn"

# gatewright/sdk/addresses.ts:20
is_cidr(text) if {
	regex.match(`^[^/]+/\d+$`, text)
	is_cidr_text := split(text, "/")
	address := is_cidr_text[0]
	is_ip(address)
	num.less_or_equal(numeral.parse(js.or_else(js.item(is_cidr_text, 1), "")), address_text(address))
}

address_text(address) := 128 if {
	contains(address, ":")
} else := 32

# gatewright/sdk/addresses.ts:37
cidr_contains(cidr, ip_or_cidr) if {
	is_cidr(cidr)
	ip_or_cidr_is_ip(ip_or_cidr)
	inner := prefix_bits(ip_or_cidr)
	outer := prefix_bits(cidr)
	startswith(inner, outer)
	cidr_contains_inner := startswith(
		inner,
		"000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111",
	)
	cidr_contains_inner == startswith(
		outer,
		"000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111",
	)
}

ip_or_cidr_is_ip(ip_or_cidr) if is_ip(ip_or_cidr)

ip_or_cidr_is_ip(ip_or_cidr) if is_cidr(ip_or_cidr)

# gatewright/sdk/addresses.ts:50
prefix_bits(block) := concat("", [
	block_address(block),
	str.slice(
		address_bits(prefix_bits_block[0]), 0,
		num.to_index(numeral.parse_int(js.or_else(js.item(prefix_bits_block, 1), "128"), 10)),
	),
]) if {
	prefix_bits_block := split(block, "/")
}

block_address(block) := "" if {
	contains(split(block, "/")[0], ":")
} else := "000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111"

# gatewright/sdk/int-or-percent.ts:6
resolve_int_or_percent(value) := num.round_up(num.divide(hundredths, 100)) if {
	regex.match(`^\d+%$`, value)
	hundredths := num.multiply(numeral.parse_int(value, 10), 100)
} else := null

# gatewright/sdk/int-or-percent.ts:6
count_resolve_int_or_percent(value) := value if {
	not is_string(value)
} else := num.round_up(num.divide(hundredths, 100)) if {
	regex.match(`^\d+%$`, value)
	hundredths := num.multiply(numeral.parse_int(value, 10), 100)
} else := null
