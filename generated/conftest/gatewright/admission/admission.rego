# The admission request behind conftest's input, which is a manifest or an AdmissionReview.
package gatewright.admission

request := input.request if {
	input.kind == "AdmissionReview"
	startswith(input.apiVersion, "admission.k8s.io/")
	is_object(input.request)
} else := {"object": input}

# The input that stands for a request.
input_for(other) := {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": other}
