# Looks up cluster objects in Gatekeeper's inventory layout. A `place` is a namespace, or "" for objects without one.
package gatewright.cluster

import data.gatewright.js

# OPA copies from its store whatever is put in a list or passed to a function, so only keys are listed and sorted.
tree(place) := data.inventory.cluster if place == ""

tree(place) := data.inventory.namespace[place] if place != ""

# The versions in which a place holds objects of a kind.
versions(place, group, kind) := sort([version |
	some version in object.keys(tree(place))
	tree(place)[version][kind]
	parts := split(version, "/")
	concat("/", array.slice(parts, 0, count(parts) - 1)) == group
])

# The places to search for a namespace. A custom resource that names no namespace may belong to the default one.
places(scope, namespace) := [""] if {
	scope == "cluster"
} else := [namespace] if {
	not namespace in [null, "", "default"]
} else := ["default"] if {
	scope == "namespaced"
} else := ["", "default"]

# `cluster.get(kind, name, namespace)`
get(group, kind, scope, namespace, name) := js.item(
	[known |
		some place in array.reverse(places(scope, namespace))
		some version in versions(place, group, kind)
		known := tree(place)[version][kind][name]
	],
	0,
)

listed_places(scope, namespace) := places(scope, namespace) if {
	namespace != null
} else := sort({""} | {place | some place in object.keys(data.inventory.namespace)})

# The objects of a kind in a place. One that is synced in two versions counts once.
by_name(place, group, kind) := objects if {
	[version] := versions(place, group, kind)
	objects := tree(place)[version][kind]
} else := {name: copies[0] |
	synced := versions(place, group, kind)
	some name in {key | some version in synced; some key in object.keys(tree(place)[version][kind])}
	copies := [known | some version in synced; known := tree(place)[version][kind][name]]
}

# `cluster.list(kind, namespace)`
list(group, kind, scope, namespace) := [known |
	some place in listed_places(scope, namespace)
	objects := by_name(place, group, kind)
	some name in sort(object.keys(objects))
	known := objects[name]
]
