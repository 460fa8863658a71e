# The admission request in Gatekeeper's input.
package gatewright.admission

request := input.review

# The input that stands for a request.
input_for(other) := {"review": other, "parameters": object.get(input, "parameters", {})}
