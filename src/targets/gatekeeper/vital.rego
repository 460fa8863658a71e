# The requests that run or repair the cluster, which a policy for every kind skips.
package gatewright.vital

import data.gatewright.review

# The build replaces this with its lists.
requests := {}

# `named` lists the kinds that the policy or its scope asks for.
is_skipped(_) if input.review.userInfo.username in requests.users

is_skipped(_) if input.review.subResource in {"approval", "finalize", "status"}

is_skipped(named) if {
	is_vital_kind
	not review.kind in named
}

is_vital_kind if {
	subresource := input.review.subResource
	not subresource in requests.checked_subresources
}

is_vital_kind if review.kind in requests.kinds

is_vital_kind if contains(review.kind, requests.own_groups)

is_vital_kind if {
	review.kind in requests.component_kinds
	regex.match(requests.components, input.review.userInfo.username)
}
