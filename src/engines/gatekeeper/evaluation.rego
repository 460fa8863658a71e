# Runs each call's template as Gatekeeper does. Calls refer to their review and inventory by index.
package evaluation

# Each result is an array that holds the set of violations, or is empty if the template has no `violation` rule.
results := [outcome(call) | some call in input.calls]

outcome(call) := [violations |
	admission := {"review": input.reviews[call.review], "parameters": call.parameters}
	inventory := input.inventories[call.inventory]
	violations := data.templates[call.template].violation with input as admission with data.inventory as inventory
]
