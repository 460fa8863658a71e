# Stands in front of the generated `main`, so that one run can judge each document against a cluster of its own.
package main

cluster := data.inventory.clusters[input.cluster]

deny := results if {
	results := data.generated_main.deny with input as input.document with data.inventory as cluster
}

warn := results if {
	results := data.generated_main.warn with input as input.document with data.inventory as cluster
}
