# Runs each call's template as Gatekeeper does. Reviews and inventories are given once, and named by their index.
package evaluation

# For each call: its violations in an array, which is empty if the template has no such rule.
results := [outcome(call) | some call in input.calls]

outcome(call) := [violations |
	admission := {"review": input.reviews[call.review], "parameters": call.parameters}
	inventory := input.inventories[call.inventory]
	violations := data.templates[call.template].violation with input as admission with data.inventory as inventory
]
