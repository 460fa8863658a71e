# conftest's entry point. All policies share one `deny` and one `warn`, because each rule name slows conftest down.
package main

import data.gatewright.frame
import data.gatewright.review

deny contains result if {
	some result in results("deny")
}

warn contains result if {
	some result in results("warn")
}

results(rule) := {result |
	some item in items
	some result in document_results(rule) with input as item
} if {
	holds_several
} else := document_results(rule)

holds_several if is_list(input)

holds_several if is_array(input)

document_results(rule) := {result |
	some [policy, enforcement, message] in frame.findings(rule)
	name := review.string_at(review.metadata, "name", review.string_at(review.metadata, "generateName", ""))
	qualified := trim_left(concat("/", [review.string_at(review.metadata, "namespace", ""), name]), "/")
	result := {
		"msg": concat("", [review.kind_name, " ", qualified, ": ", message]),
		"policy": policy,
		"enforcement": enforcement,
		"message": message,
		"kind": review.kind_name,
		"name": name,
	}
}

is_list(document) if {
	endswith(document.kind, "List")
	is_array(document.items)
}

# The items of a typed list such as a PodList may omit their kind.
typed(item, list) := object.union(item, {
	"apiVersion": review.string_at(item, "apiVersion", review.string_at(list, "apiVersion", "")),
	"kind": review.string_at(item, "kind", trim_suffix(list.kind, "List")),
}) if {
	list.kind != "List"
} else := item

# With --combine, the input is an array of the files' documents.
documents := [entry.contents | some entry in input] if {
	is_array(input)
} else := [input]

lists contains document if {
	some document in documents
	is_list(document)
}

# Finds Lists nested in Lists. `walk` is slow, so it runs only if the document has one.
lists contains list if {
	some document in documents
	count([item | some item in document.items; is_list(item)]) > 0
	walk(document, [path, list])
	is_list(list)
	every i, step in path {
		leads_to_item(document, array.slice(path, 0, i), step)
	}
}

leads_to_item(_, path, _) if count(path) % 2 == 1

leads_to_item(document, path, "items") if is_list(object.get(document, path, null))

items contains typed(item, list) if {
	some list in lists
	some item in list.items
	is_object(item)
	not is_list(item)
}

items contains document if {
	some document in documents
	is_object(document)
	not is_list(document)
}
