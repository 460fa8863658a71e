# Translates a JavaScript pattern that is known only at run time to RE2's syntax, with lookaround and backreferences.
package gatewright.regexp

import data.gatewright.backtrack

escape_syntax := `\\x[[:xdigit:]]{2}|\\u[[:xdigit:]]{4}|\\u\{[[:xdigit:]]+\}|\\.`

source_lexer := concat("|", [
	`(?s)\[(?:\\.|[^\]\\])*\]`,
	escape_syntax,
	`\(\?(?:[:=!]|<[=!]|<[A-Za-z_$][\w$]*>)`,
	`(?:[*+?]|\{\d+(?:,\d*)?\})\??`,
	`.`,
])

class_lexer := concat("", [`(?s)(`, escape_syntax, `|.)(?:-(`, escape_syntax, `|.))?`])

shorthands := {
	`\d`: `\d`,
	`\D`: `\D`,
	`\w`: `\w`,
	`\W`: `\W`,
	`\s`: `\t-\r \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}`,
	`\S`: concat("", [
		`\x{0}-\x{8}\x{E}-\x{1F}!-\x{9F}\x{A1}-\x{167F}\x{1681}-\x{1FFF}\x{200B}-\x{2027}\x{202A}-\x{202E}`,
		`\x{2030}-\x{205E}\x{2060}-\x{2FFF}\x{3001}-\x{FEFE}\x{FF00}-\x{10FFFF}`,
	]),
}

controls := {`\t`: `\t`, `\n`: `\n`, `\v`: `\v`, `\f`: `\f`, `\r`: `\r`, `\b`: `\x{8}`, `\0`: `\x{0}`}

# With both flags, the long s and the Kelvin sign are word characters.
folds_unicode(flags) if {
	contains(flags, "i")
	contains(flags, "u")
}

literal_of(character) := concat("", [`\`, character]) if {
	contains(`\[]^-`, character)
} else := `\x{0}` if {
	character == "\u0000"
} else := character

# A character or an escape, as part of an RE2 class. This and the functions that call it are undefined for invalid syntax.
member_of(text, flags) := literal_of(text) if {
	count(text) == 1
} else := `\x{0}-/:-@\[-\^\x{60}{-\x{17E}\x{180}-\x{2129}\x{212B}-\x{10FFFF}` if {
	text == `\W`
	folds_unicode(flags)
} else := member if {
	member := object.union(shorthands, controls)[text]
} else := member if {
	count(text) > 2
	member := concat("", [`\x{`, trim(text, `\xu{}`), `}`])
	regex.is_valid(member)
} else := literal_of(substring(text, 1, 1)) if {
	regex.match(`^\\[-^$\\.*+?()\[\]{}|/]$`, text)
} else := concat("", [`\x{`, substring(text, 1, 1), `}`]) if {
	not contains(flags, "u")
	regex.match(`^\\[1-7]`, text)
} else := literal_of(substring(text, 1, 1)) if {
	not contains(flags, "u")
}

range_of(low, high, flags) := member_of(low, flags) if {
	high == ""
} else := concat("-", [member_of(low, flags), member_of(high, flags)]) if {
	count({low, high} & object.keys(shorthands)) == 0
} else := concat(`\-`, [member_of(low, flags), member_of(high, flags)]) if {
	not contains(flags, "u")
}

# RE2's own `(?i)` always folds as Unicode does, which JavaScript does only with the u flag.
other_cases(members, flags) := "" if {
	not contains(flags, "i")
} else := strings.replace_n(extra, concat("", [lower(letters), upper(letters)])) if {
	alphabet := "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	letters := concat("", [found[0] |
		some [pattern, text] in [[concat("", ["[", members, "]"]), alphabet], [`[^\x00-\x7F]`, members]]
		some found in regex.find_all_string_submatch_n(pattern, text, -1)
	])
	extra := {letter: both |
		folds_unicode(flags)
		some letter, both in {"k": "k\u212a", "s": "s\u017f", "\u00df": "\u00df\u1e9e", "\u00e5": "\u00e5\u212b"}
	}
}

set_of(opener, members, flags) := {"[": `[^\x{0}-\x{10FFFF}]`, "[^": "(?s:.)"}[opener] if {
	members == ""
} else := concat("", [opener, members, other_cases(members, flags), "]"])

class_of(token, flags) := class if {
	[[_, opener, body]] := regex.find_all_string_submatch_n(`(?s)^(\[\^?)(.*)\]$`, token, 1)
	written := regex.find_all_string_submatch_n(class_lexer, body, -1)
	ranges := [range_of(low, high, flags) | some [_, low, high] in written]
	count(ranges) == count(written)
	class := set_of(opener, concat("", ranges), flags)
	regex.is_valid(class)
}

atom_of(token, flags, _) := class_of(token, flags) if {
	startswith(token, "[")
}

atom_of(".", flags, _) := "(?s:.)" if {
	contains(flags, "s")
} else := `[^\n\r\x{2028}\x{2029}]`

atom_of(token, flags, group_count) := concat("", [`(?:\k<`, number, trim(flags, "dgmsuy"), `>)`]) if {
	regex.match(`^\\[1-9]`, token)
	number := substring(token, 1, 1)
	to_number(number) <= group_count
} else := set_of("[", member_of(token, flags), flags) if {
	not regex.match(`^(?:\[|\.|\\$)`, token)
	not is_unescaped(token, flags)
}

is_unescaped(token, flags) if {
	contains(flags, "u")
	token in {"{", "}", "]", `\-`}
}

anchor_of(token, flags) := concat("", ["(?!", boundary_of(flags), ")"]) if {
	token == `\B`
} else := boundary_of(flags) if {
	token == `\b`
} else := concat("", ["(?m:", token, ")"]) if {
	contains(flags, "m")
} else := token

boundary_of(flags) := replace("(?:(?<=W)(?!W)|(?<!W)(?=W))", "W", `[\w\x{17F}\x{212A}]`) if {
	folds_unicode(flags)
} else := `\b`

# One character for each sort of token: "a" is an atom, "^" an anchor and "*" a quantifier.
sort_of(token) := substring(token, 0, 1) if {
	regex.match(`^[(|)]`, token)
} else := "^" if {
	token in {"^", "$", `\b`, `\B`}
} else := "*" if {
	regex.match(`^(?:[*+?]|\{.)`, token)
} else := "a"

is_capturing(token) if regex.match(`^\((?:$|\?<.*>)`, token)

token_of(token, flags, group_count) := atom_of(token, flags, group_count) if {
	sort_of(token) == "a"
}

token_of(token, flags, _) := anchor_of(token, flags) if {
	sort_of(token) == "^"
}

token_of(token, _, _) := token if {
	sort_of(token) == "*"
	[least, most] := backtrack.counts_of(token)
	least <= most
}

token_of(token, _, _) := "(" if {
	is_capturing(token)
} else := token if {
	sort_of(token) in {"(", "|", ")"}
}

# Only a lookahead may have a quantifier, and only without the u flag.
repeats_lookaround(tokens, sorts, flags) if {
	forbidden := {"(?<=", "(?<!"} | {opener | contains(flags, "u"); some opener in ["(?=", "(?!"]}
	some open, token in tokens
	token in forbidden
	following := array.slice(sorts, open, count(sorts))
	closes := [i | some i, sort_name in following; sort_name == ")"]
	close := [i | some n, i in closes; n + 1 == count([j | some j, one in following; j < i; one == "("])][0]
	following[close + 1] == "*"
}

is_well_formed(tokens, flags) if {
	sorts := [sort_of(token) | some token in tokens]
	not regex.match(`(?:^|[(|^*])\*`, concat("", sorts))
	regex.is_valid(concat("", [one | some one in sorts; one in {"(", ")"}]))
	not repeats_lookaround(tokens, sorts, flags)
	names := [token | some token in tokens; regex.match(`^\(\?<.*>`, token)]
	count(names) == count({name | some name in names})
}

# The translation of `new RegExp(source, flags)`, or null if that throws.
translation(source, flags) := concat("", translated) if {
	tokens := [found[0] | some found in regex.find_all_string_submatch_n(source_lexer, source, -1)]
	is_well_formed(tokens, flags)
	group_count := count([token | some token in tokens; is_capturing(token)])
	translated := [token_of(token, flags, group_count) | some token in tokens]
	count(translated) == count(tokens)
} else := null
