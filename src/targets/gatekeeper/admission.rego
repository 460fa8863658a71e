# Replaces the request, for use in `with input as`.
package gatewright.admission

input_for(other) := {"review": other, "sent": input.review, "parameters": object.get(input, "parameters", {})}
