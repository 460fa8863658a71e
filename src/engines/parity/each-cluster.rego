# Wraps the generated `main`, so that one run can evaluate each document against its own cluster state.
package main

cluster := data.inventory.clusters[input.cluster]

deny := results if {
	results := data.generated_main.deny with input as input.document with data.inventory as cluster
}

warn := results if {
	results := data.generated_main.warn with input as input.document with data.inventory as cluster
}
