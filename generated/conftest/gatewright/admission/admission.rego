# Builds the admission request from conftest's input, which is a manifest or an AdmissionReview.
package gatewright.admission

request := input.request if {
	input.kind == "AdmissionReview"
	startswith(input.apiVersion, "admission.k8s.io/")
	is_object(input.request)
} else := {"object": input}

# Builds an input that contains another request, for use in `with input as`.
input_for(other) := {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": other}
