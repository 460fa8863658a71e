# A backtracking matcher with JavaScript's semantics, for what RE2 cannot do. Its patterns are in RE2's syntax, with
# lookaround and backreferences. Each token is an instruction, and a stack holds the threads that are still to be tried.
package gatewright.backtrack

import data.gatewright.js
import data.gatewright.str

unbounded := 1000000000

line_ends := "\n\r\u2028\u2029"

atom := `\(\?s:\.\)|\[(?:\\.|[^\]\\])+\]|\\x\{\w+\}|\\[^bkx]|[^\\()\[|^$*+?{]`

quantifier_syntax := `((?:[*+?]|\{[\d,]+\})\??)`

lexer := concat("|", [
	concat("", [`(?s)((?:`, atom, `)*)(`, atom, `)`, quantifier_syntax]),
	concat("", [`((?:`, atom, `)+)`]),
	concat("", [`(\(\?m:.\)|\\b|\\k<\w+>|\((?:\?<?[:=!])?|.)`, quantifier_syntax, `?`]),
])

# The whole pattern is group 0. Adjacent characters are one token, unless the last of them is repeated.
tokens_of(pattern) := [token |
	some found in regex.find_all_string_submatch_n(lexer, concat("", ["(", pattern, ")"]), -1)
	some token in [
		{"kind": "characters", "text": concat("", [found[1], found[4]]), "quantifier": ""},
		{"kind": "run", "text": found[2], "quantifier": found[3]},
		{"kind": kind_of(found[5]), "text": found[5], "quantifier": found[6]},
	]
	token.text != ""
]

kind_of(text) := "anchor" if {
	text in {"^", "$", "(?m:^)", "(?m:$)", `\b`}
} else := "backreference" if {
	startswith(text, `\k`)
} else := substring(text, 0, 1)

counts_of(quantifier) := [1, 1] if {
	quantifier == ""
} else := [bound_of(parts[0]), bound_of(parts[count(parts) - 1])] if {
	startswith(quantifier, "{")
	parts := split(trim(quantifier, "{}?"), ",")
} else := {"*": [0, unbounded], "+": [1, unbounded], "?": [0, 1]}[substring(quantifier, 0, 1)]

bound_of(digits) := unbounded if {
	digits == ""
} else := to_number(digits)

repetition_of(quantifier) := {"min": least, "max": most, "isLazy": regex.match(`.\?$`, quantifier)} if {
	[least, most] := counts_of(quantifier)
}

# For each token, the index of the parenthesis that opens its group.
openers_of(kinds) := [max([open | some open in opens; open <= i; levels[open] == level]) | some i, level in levels] if {
	opens := [i | some i, kind in kinds; kind == "("]
	closes := [i | some i, kind in kinds; kind == ")"]
	levels := [level |
		some i, _ in kinds
		level := count([j | some j in opens; j <= i]) - count([j | some j in closes; j < i])
	]
}

group_at(tokens, openers, open) := object.union(repetition_of(tokens[max(bounds)].quantifier), {
	"opener": tokens[open].text,
	"isLookaround": regex.match(`[=!]`, tokens[open].text),
	"number": count([i | some i, token in tokens; i < open; token.text == "("]),
	"open": open,
	"close": max(bounds),
	"starts": [(i + 1) | some i in bounds; i != max(bounds)],
	"ends": [(i - 1) | some i in bounds; i != open],
}) if {
	bounds := [i | some i, token in tokens; openers[i] == open; token.kind in {"(", "|", ")"}]
}

operands_of(token, group) := {"group": group} if {
	token.kind in {"(", "|", ")"}
} else := {"pattern": concat("", ["^", token.text, "$"]), "length": length} if {
	token.kind == "characters"
	length := count(regex.find_all_string_submatch_n(atom, token.text, -1))
} else := object.union(repetition_of(token.quantifier), {"pattern": concat("", ["^", token.text, "*"])}) if {
	token.kind == "run"
} else := {}

instructions_of(tokens) := [object.union(token, operands_of(token, groups[openers[i]])) | some i, token in tokens] if {
	openers := openers_of([token.kind | some token in tokens])
	groups := {open: group_at(tokens, openers, open) | some open, opener in openers; open == opener}
}

# An RE2 pattern that matches wherever the instruction does. RE2 then skips the places where no match can start.
approximation(instruction, has_other_line_ends) := "(?:" if {
	instruction.kind == "("
} else := "){0}" if {
	instruction.kind == ")"
	instruction.group.isLookaround
} else := concat("", [")", loose_quantifier(instruction.group)]) if {
	instruction.kind == ")"
} else := concat("", [instruction.text, loose_quantifier(instruction)]) if {
	instruction.kind == "run"
} else := "(?s:.*?)" if {
	instruction.kind == "backreference"
} else := "" if {
	has_other_line_ends
	startswith(instruction.text, "(?m")
} else := instruction.text

loose_quantifier(repetition) := "*?" if {
	repetition.min == 0
} else := "+?" if {
	repetition.max > 1
} else := ""

# The characters after a position, or before it if `reach` is negative.
window(text, at, reach) := substring(text, at, reach) if {
	reach >= 0
} else := substring(text, max([0, at + reach]), min([at, 0 - reach]))

# A thread stands for every position from `at` to `last`. Its scope holds its direction, which is -1 in a lookbehind,
# the captured groups, and a frame for the group that it is in.
thread_at(pc, at, scope) := {"pc": pc, "at": at, "last": at, "scope": scope}

retries_of(thread) := [] if {
	thread.at == thread.last
} else := [{"pc": thread.pc, "at": at, "last": thread.last, "scope": thread.scope}] if {
	at := min([max([thread.last, thread.at - 1]), thread.at + 1])
}

moved_by(thread, length) := thread_at(thread.pc + direction, thread.at + (length * direction), thread.scope) if {
	direction := thread.scope.direction
}

by_direction(direction, forward, backward) := forward if {
	direction == 1
} else := backward

in_order(repetition, more, fewer) := [fewer, more] if {
	repetition.isLazy
} else := [more, fewer]

after_characters(text, instruction, thread) := [moved_by(thread, instruction.length)] if {
	regex.match(instruction.pattern, window(text, thread.at, instruction.length * thread.scope.direction))
} else := []

nearest_first(text, direction) := text if {
	direction == 1
} else := strings.reverse(text)

after_run(text, instruction, thread) := [{"pc": thread.pc + direction, "at": at, "last": last, "scope": thread.scope}] if {
	direction := thread.scope.direction
	ahead := nearest_first(window(text, thread.at, instruction.max * direction), direction)
	length := count(regex.find_all_string_submatch_n(instruction.pattern, ahead, 1)[0][0])
	length >= instruction.min
	[at, last] := in_order(instruction, thread.at + (length * direction), thread.at + (instruction.min * direction))
} else := []

anchors_between(before, after) := {
	"^": before == "",
	"$": after == "",
	"(?m:^)": contains(line_ends, before),
	"(?m:$)": contains(line_ends, after),
	`\b`: regex.match(`\w`, before) != regex.match(`\w`, after),
}

after_anchor(text, instruction, thread) := [moved_by(thread, 0)] if {
	anchors_between(window(text, thread.at, -1), window(text, thread.at, 1))[instruction.text]
} else := []

folded(text, instruction) := upper(text) if {
	contains(instruction.text, "i")
} else := text

after_backreference(text, instruction, thread) := [moved_by(thread, count(wanted))] if {
	captured := thread.scope.groups[to_number(trim(instruction.text, `\k<i>`))]
	wanted := concat("", [captured | captured != null])
	folded(window(text, thread.at, count(wanted) * thread.scope.direction), instruction) == folded(wanted, instruction)
} else := []

# Each iteration starts with the captures from before the group, which resets the groups inside it.
alternatives_of(group, frame, direction) := [thread_at(pc, frame.at, scope) |
	scope := {"direction": direction, "groups": frame.outer.groups, "frame": frame}
	some pc in by_direction(direction, group.starts, group.ends)
]

leaving(group, frame, groups) := thread_at(pc, frame.at, scope) if {
	pc := by_direction(frame.outer.direction, group.close + 1, group.open - 1)
	scope := {"direction": frame.outer.direction, "groups": groups, "frame": frame.outer.frame}
}

# The threads that repeat a group or leave it, after `frame.count` iterations.
choices_of(group, frame, groups) := array.concat(first, second) if {
	again := [thread | frame.count < group.max; some thread in alternatives_of(group, frame, frame.outer.direction)]
	[first, second] := in_order(group, again, [leaving(group, frame, groups) | frame.count >= group.min])
}

entering(group, thread, depth) := choices_of(group, frame, thread.scope.groups) if {
	not group.isLookaround
	frame := {"at": thread.at, "count": 0, "outer": thread.scope}
} else := array.concat(inside, past) if {
	frame := {"at": thread.at, "depth": depth, "outer": thread.scope}
	direction := 1 - (2 * count([1 | contains(group.opener, "<")]))
	inside := [one | group.min > 0; some one in alternatives_of(group, frame, direction)]
	past := [leaving(group, frame, thread.scope.groups) | true in {group.min == 0, endswith(group.opener, "!")}]
}

captures_after(text, group, thread) := js.with_item(thread.scope.groups, group.number, captured) if {
	group.opener == "("
	captured := window(text, thread.scope.frame.at, thread.at - thread.scope.frame.at)
} else := thread.scope.groups

# An optional iteration must not be empty.
after_iteration(text, group, thread) := [] if {
	thread.at == thread.scope.frame.at
	thread.scope.frame.count >= group.min
} else := choices_of(group, frame, captures_after(text, group, thread)) if {
	frame := {"at": thread.at, "count": thread.scope.frame.count + 1, "outer": thread.scope.frame.outer}
}

# Once the inside of a lookaround has matched, no other way to match it is tried.
stack_after_lookaround(group, scope, rest) := array.concat(past, earlier) if {
	past := [leaving(group, scope.frame, scope.groups) | endswith(group.opener, "=")]
	earlier := array.slice(rest, count(rest) - scope.frame.depth, count(rest))
}

# The character before the position is kept, because anchors look at it.
after_seek(text, instruction, thread) := array.concat([thread_at(0, start, thread.scope)], later) if {
	context := min([thread.at, 1])
	pattern := concat("", [["^", "^(?s:.)"][context], "((?s:.*?))", instruction.pattern])
	[[_, skipped]] := regex.find_all_string_submatch_n(pattern, substring(text, thread.at - context, -1), 1)
	start := thread.at + count(skipped)
	later := [thread_at(thread.pc, start + 1, thread.scope) | start < count(text)]
} else := []

stack_after(text, instruction, thread, rest) := array.concat(after_characters(text, instruction, thread), rest) if {
	instruction.kind == "characters"
} else := array.concat(after_run(text, instruction, thread), rest) if {
	instruction.kind == "run"
} else := array.concat(after_anchor(text, instruction, thread), rest) if {
	instruction.kind == "anchor"
} else := array.concat(after_backreference(text, instruction, thread), rest) if {
	instruction.kind == "backreference"
} else := array.concat(after_seek(text, instruction, thread), rest) if {
	instruction.kind == "seek"
} else := array.concat(entering(instruction.group, thread, count(rest)), rest) if {
	instruction.kind == by_direction(thread.scope.direction, "(", ")")
} else := stack_after_lookaround(instruction.group, thread.scope, rest) if {
	instruction.group.isLookaround
} else := array.concat(after_iteration(text, instruction.group, thread), rest)

accepted(search, thread) := {"job": job, "found": found, "end": thread.at, "stack": stack} if {
	job := search.job
	matched := thread.scope.groups[0]
	piece := substring(job.text, search.end, thread.at - search.end)
	found := array.concat(search.found, [array.concat([piece, trim_suffix(piece, matched)], thread.scope.groups)])
	at := thread.at + count([1 | matched == ""])
	stack := [thread_at(job.pc, at, job.scope) | count(found) != job.limit; at <= count(job.text)]
}

step(search) := search if {
	count(search.stack) == 0
} else := accepted(search, search.stack[0]) if {
	search.stack[0].pc == search.job.accept
} else := {"job": search.job, "found": search.found, "end": search.end, "stack": stack} if {
	thread := search.stack[0]
	rest := array.concat(retries_of(thread), array.slice(search.stack, 1, count(search.stack)))
	stack := stack_after(search.job.text, search.job.program[thread.pc], thread, rest)
}

# Each of these takes ten times as many steps as the one before. An engine runs out of memory long before the last ends.
run_1(search) := search if {
	count(search.stack) == 0
} else := [later | later := step(step(step(step(step(step(step(step(step(step(search))))))))))][0]

run_2(search) := search if {
	count(search.stack) == 0
} else := [later | later := run_1(run_1(run_1(run_1(run_1(run_1(run_1(run_1(run_1(run_1(search))))))))))][0]

run_3(search) := search if {
	count(search.stack) == 0
} else := [later | later := run_2(run_2(run_2(run_2(run_2(run_2(run_2(run_2(run_2(run_2(search))))))))))][0]

run_4(search) := search if {
	count(search.stack) == 0
} else := [later | later := run_3(run_3(run_3(run_3(run_3(run_3(run_3(run_3(run_3(run_3(search))))))))))][0]

run_5(search) := search if {
	count(search.stack) == 0
} else := [later | later := run_4(run_4(run_4(run_4(run_4(run_4(run_4(run_4(run_4(run_4(search))))))))))][0]

run_6(search) := search if {
	count(search.stack) == 0
} else := [later | later := run_5(run_5(run_5(run_5(run_5(run_5(run_5(run_5(run_5(run_5(search))))))))))][0]

run_7(search) := search if {
	count(search.stack) == 0
} else := [later | later := run_6(run_6(run_6(run_6(run_6(run_6(run_6(run_6(run_6(run_6(search))))))))))][0]

run_8(search) := search if {
	count(search.stack) == 0
} else := [later | later := run_7(run_7(run_7(run_7(run_7(run_7(run_7(run_7(run_7(run_7(search))))))))))][0]

# Up to `limit` matches, each as [before + match, before, match, ...groups], where `before` is the text that it skipped.
pieces(pattern, text, from, limit, is_sticky) := run_8(run_7(run_6(run_5(run_4(run_3(run_2(run_1(search)))))))).found if {
	body := instructions_of(tokens_of(pattern))
	has_other_line_ends := regex.match(`[\r\x{2028}\x{2029}]`, text)
	seek := {"kind": "seek", "pattern": concat("", [approximation(one, has_other_line_ends) | some one in body])}
	job := {
		"program": array.concat(body, [{"kind": "accept"}, seek]),
		"accept": count(body),
		"pc": sum([(count(body) + 1) | not is_sticky]),
		"scope": {"direction": 1, "groups": [null | some one in body; one.text == "("], "frame": null},
		"text": text,
		"limit": limit,
	}
	start := count(str.slice(text, 0, from))
	search := {"job": job, "found": [], "end": start, "stack": [thread_at(job.pc, start, job.scope)]}
}
