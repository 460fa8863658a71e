# Written by `gatewright build`. Do not edit.
apiVersion: test.gatekeeper.sh/v1alpha1
kind: Suite
metadata:
  name: gatewright
tests:
  - name: container-limits
    template: ../templates/gatewright-warn.yaml
    constraint: ../constraints/gatewright-warn.yaml
    cases:
      - name: 1-allowed
        object: container-limits/1-allowed.yaml
        inventory: []
        assertions:
          - message: "^container-limits: "
            violations: 0
      - name: 2-denied
        object: container-limits/2-denied.yaml
        inventory: []
        assertions:
          - message: "^container-limits: "
            violations: 2
          - message: '^container-limits: container "app" has no cpu limit; set resources\.limits\.cpu above zero$'
            violations: 1
          - message: '^container-limits: container "app" has no memory limit; set resources\.limits\.memory above zero$'
            violations: 1
  - name: gpu-accelerator-allowed
    template: ../templates/gatewright-deny.yaml
    constraint: ../constraints/gatewright-deny.yaml
    cases:
      - name: 1-allowed
        object: gpu-accelerator-allowed/1-allowed.yaml
        inventory: []
        assertions:
          - message: "^gpu-accelerator-allowed: "
            violations: 0
      - name: 2-denied
        object: gpu-accelerator-allowed/2-denied.yaml
        inventory: []
        assertions:
          - message: "^gpu-accelerator-allowed: "
            violations: 1
          - message: '^gpu-accelerator-allowed: accelerator type "nvidia-t4" is not allowed; choose "nvidia-a100" or "nvidia-h100", or add it to the allowedTypes parameter$'
            violations: 1
  - name: gpu-accelerator-available
    template: ../templates/gatewright-deny.yaml
    constraint: ../constraints/gatewright-deny.yaml
    cases:
      - name: 1-allowed
        object: gpu-accelerator-available/1-allowed.yaml
        inventory:
          - gpu-accelerator-available/cluster.yaml
        assertions:
          - message: "^gpu-accelerator-available: "
            violations: 0
      - name: 2-denied
        object: gpu-accelerator-available/2-denied.yaml
        inventory:
          - gpu-accelerator-available/cluster.yaml
        assertions:
          - message: "^gpu-accelerator-available: "
            violations: 1
          - message: '^gpu-accelerator-available: no Node is labelled accelerator=nvidia-t4; choose "nvidia-a100" or "nvidia-h100", or add such a Node$'
            violations: 1
  - name: gpu-accelerator-chosen
    template: ../templates/gatewright-deny.yaml
    constraint: ../constraints/gatewright-deny.yaml
    cases:
      - name: 1-allowed
        object: gpu-accelerator-chosen/1-allowed.yaml
        inventory: []
        assertions:
          - message: "^gpu-accelerator-chosen: "
            violations: 0
      - name: 2-denied
        object: gpu-accelerator-chosen/2-denied.yaml
        inventory: []
        assertions:
          - message: "^gpu-accelerator-chosen: "
            violations: 1
          - message: '^gpu-accelerator-chosen: the Pod asks for a GPU but chooses no accelerator type; set the label "accelerator" in nodeSelector$'
            violations: 1
  - name: gpu-label-needs-request
    template: ../templates/gatewright-deny.yaml
    constraint: ../constraints/gatewright-deny.yaml
    cases:
      - name: 1-allowed
        object: gpu-label-needs-request/1-allowed.yaml
        inventory:
          - gpu-label-needs-request/cluster.yaml
        assertions:
          - message: "^gpu-label-needs-request: "
            violations: 0
      - name: 2-denied
        object: gpu-label-needs-request/2-denied.yaml
        inventory:
          - gpu-label-needs-request/cluster.yaml
        assertions:
          - message: "^gpu-label-needs-request: "
            violations: 1
          - message: "^gpu-label-needs-request: the Pod is labelled gpu-enabled=true but no container asks for a GPU; add nvidia\\.com/gpu to a container's resources\\.limits, or remove the label$"
            violations: 1
  - name: gpu-mixed-containers
    template: ../templates/gatewright-deny.yaml
    constraint: ../constraints/gatewright-deny.yaml
    cases:
      - name: 1-allowed
        object: gpu-mixed-containers/1-allowed.yaml
        inventory: []
        assertions:
          - message: "^gpu-mixed-containers: "
            violations: 0
      - name: 2-denied
        object: gpu-mixed-containers/2-denied.yaml
        inventory: []
        assertions:
          - message: "^gpu-mixed-containers: "
            violations: 1
          - message: '^gpu-mixed-containers: container "setup" asks for 0 nvidia\.com/gpu but container "app" asks for 1; set the same number in both, or list "setup" in the exemptContainers parameter$'
            violations: 1
  - name: gpu-namespace-ceiling
    template: ../templates/gatewright-deny.yaml
    constraint: ../constraints/gatewright-deny.yaml
    cases:
      - name: 1-allowed
        object: gpu-namespace-ceiling/1-allowed.yaml
        inventory: []
        assertions:
          - message: "^gpu-namespace-ceiling: "
            violations: 0
      - name: 2-denied
        object: gpu-namespace-ceiling/2-denied.yaml
        inventory: []
        assertions:
          - message: "^gpu-namespace-ceiling: "
            violations: 1
          - message: '^gpu-namespace-ceiling: namespace "default" would exceed its GPU ceiling of 4: this Deployment asks for 6 \(6 Pods with 1 each\) and the rest of the namespace holds 0; cut the total by 2, or raise the maxGpus parameter$'
            violations: 1
  - name: gpu-namespace-enabled
    template: ../templates/gatewright-deny.yaml
    constraint: ../constraints/gatewright-deny.yaml
    cases:
      - name: 1-allowed
        object: gpu-namespace-enabled/1-allowed.yaml
        inventory:
          - gpu-namespace-enabled/cluster.yaml
        assertions:
          - message: "^gpu-namespace-enabled: "
            violations: 0
      - name: 2-denied
        object: gpu-namespace-enabled/2-denied.yaml
        inventory:
          - gpu-namespace-enabled/cluster.yaml
        assertions:
          - message: "^gpu-namespace-enabled: "
            violations: 1
          - message: '^gpu-namespace-enabled: container "app" asks for a GPU but namespace "web" is not labelled gpu-enabled=true; label the Namespace, or use one that has the label$'
            violations: 1
  - name: gpu-resource-typo
    template: ../templates/gatewright-deny.yaml
    constraint: ../constraints/gatewright-deny.yaml
    cases:
      - name: 1-allowed
        object: gpu-resource-typo/1-allowed.yaml
        inventory: []
        assertions:
          - message: "^gpu-resource-typo: "
            violations: 0
      - name: 2-denied
        object: gpu-resource-typo/2-denied.yaml
        inventory: []
        assertions:
          - message: "^gpu-resource-typo: "
            violations: 1
          - message: '^gpu-resource-typo: container "app" asks for "nvidia\.com/gpus", and will stay Pending unless a Node offers that very name; write nvidia\.com/gpu$'
            violations: 1
  - name: gpu-team-namespace
    template: ../templates/gatewright-deny.yaml
    constraint: ../constraints/gatewright-deny.yaml
    cases:
      - name: 1-allowed
        object: gpu-team-namespace/1-allowed.yaml
        inventory: []
        assertions:
          - message: "^gpu-team-namespace: "
            violations: 0
      - name: 2-denied
        object: gpu-team-namespace/2-denied.yaml
        inventory: []
        assertions:
          - message: "^gpu-team-namespace: "
            violations: 1
          - message: '^gpu-team-namespace: the Namespace is annotated team=gpu but not labelled gpu-enabled=true; set gpu-enabled: "true" in metadata\.labels$'
            violations: 1
  - name: no-latest-image
    template: ../templates/gatewright-warn.yaml
    constraint: ../constraints/gatewright-warn.yaml
    cases:
      - name: 1-allowed
        object: no-latest-image/1-allowed.yaml
        inventory: []
        assertions:
          - message: "^no-latest-image: "
            violations: 0
      - name: 2-denied
        object: no-latest-image/2-denied.yaml
        inventory: []
        assertions:
          - message: "^no-latest-image: "
            violations: 3
          - message: '^no-latest-image: image "press" of container "a" has no tag, which means latest; name a version or a digest$'
            violations: 1
          - message: '^no-latest-image: image "depot\.example:8443/press" of container "b" has no tag, which means latest; name a version or a digest$'
            violations: 1
          - message: '^no-latest-image: image "depot\.example:8443/press:latest" of container "c" has the tag latest; name a version or a digest$'
            violations: 1
  - name: allowed-external-ips
    template: ../library/allowed-external-ips.yaml
    constraint: allowed-external-ips/constraint.yaml
    cases:
      - name: 1-allowed
        object: allowed-external-ips/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: allowed-external-ips/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.externalIPs has "198\.51\.100\.7", which is not allowed; remove it, or use one of 192\.0\.2\.10, 192\.0\.2\.11$
            violations: 1
  - name: allowed-image-prefixes
    template: ../library/allowed-image-prefixes.yaml
    constraint: allowed-image-prefixes/constraint.yaml
    cases:
      - name: 1-allowed
        object: allowed-image-prefixes/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: allowed-image-prefixes/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^image "press:1" of container "app" is not from an allowed source; use one that starts with depot\.example/ or depot\.example:8443/base/$
            violations: 1
  - name: allowed-images
    template: ../library/allowed-images.yaml
    constraint: allowed-images/constraint.yaml
    cases:
      - name: 1-allowed
        object: allowed-images/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: allowed-images/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^image "press:10" of container "app" is not an allowed image; use depot\.example/\* or press:1 or mirror\.example/\*/base:1$
            violations: 1
  - name: allowed-storage-classes
    template: ../library/allowed-storage-classes.yaml
    constraint: allowed-storage-classes/constraint.yaml
    cases:
      - name: 1-allowed
        object: allowed-storage-classes/1-allowed.yaml
        inventory:
          - allowed-storage-classes/cluster.yaml
        assertions:
          - violations: 0
      - name: 2-denied
        object: allowed-storage-classes/2-denied.yaml
        inventory:
          - allowed-storage-classes/cluster.yaml
        assertions:
          - violations: 1
          - message: ^spec gets the StorageClass "scratch", which is not allowed; set storageClassName to one of fast, standard$
            violations: 1
  - name: autoscaler-limits
    template: ../library/autoscaler-limits.yaml
    constraint: autoscaler-limits/constraint.yaml
    cases:
      - name: 1-allowed
        object: autoscaler-limits/1-allowed.yaml
        inventory:
          - autoscaler-limits/cluster.yaml
        assertions:
          - violations: 0
      - name: 2-denied
        object: autoscaler-limits/2-denied.yaml
        inventory:
          - autoscaler-limits/cluster.yaml
        assertions:
          - violations: 1
          - message: ^minReplicas is 2 and maxReplicas is 50; stay within 2 to 10$
            violations: 1
  - name: disallowed-image-prefixes
    template: ../library/disallowed-image-prefixes.yaml
    constraint: disallowed-image-prefixes/constraint.yaml
    cases:
      - name: 1-allowed
        object: disallowed-image-prefixes/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: disallowed-image-prefixes/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^image "old\.example/press:1" of container "app" is from old\.example/, which is not allowed; pull it from elsewhere$
            violations: 1
  - name: disallowed-image-tags
    template: ../library/disallowed-image-tags.yaml
    constraint: disallowed-image-tags/constraint.yaml
    cases:
      - name: 1-allowed
        object: disallowed-image-tags/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: disallowed-image-tags/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^image "press:main" of container "app" has the tag main, which is not allowed; name a version or a digest$
            violations: 1
  - name: drainable-disruption-budgets
    template: ../library/drainable-disruption-budgets.yaml
    constraint: drainable-disruption-budgets/constraint.yaml
    cases:
      - name: 1-allowed
        object: drainable-disruption-budgets/1-allowed.yaml
        inventory:
          - drainable-disruption-budgets/cluster.yaml
        assertions:
          - violations: 0
      - name: 2-denied
        object: drainable-disruption-budgets/2-denied.yaml
        inventory:
          - drainable-disruption-budgets/cluster.yaml
        assertions:
          - violations: 1
          - message: ^spec\.maxUnavailable is 0, so no Pod can ever be evicted; raise it$
            violations: 1
  - name: gpu-pod-level
    template: ../library/gpu-pod-level.yaml
    constraint: gpu-pod-level/constraint.yaml
    cases:
      - name: 1-allowed
        object: gpu-pod-level/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: gpu-pod-level/2-denied.yaml
        inventory: []
        assertions:
          - violations: 2
          - message: ^Pod-level resources\.limits takes only cpu, memory and huge pages; remove nvidia\.com/gpu from it and ask for the GPU in the containers$
            violations: 1
          - message: ^Pod-level resources\.requests takes only cpu, memory and huge pages; remove nvidia\.com/gpu from it and ask for the GPU in the containers$
            violations: 1
  - name: gpu-request-limit
    template: ../library/gpu-request-limit.yaml
    constraint: gpu-request-limit/constraint.yaml
    cases:
      - name: 1-allowed
        object: gpu-request-limit/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: gpu-request-limit/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "app" requests nvidia\.com/gpu without a limit; add "nvidia\.com/gpu: 2" to resources\.limits$'
            violations: 1
  - name: gpu-resource-name
    template: ../library/gpu-resource-name.yaml
    constraint: gpu-resource-name/constraint.yaml
    cases:
      - name: 1-allowed
        object: gpu-resource-name/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: gpu-resource-name/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" asks for "gpu", which is not a valid resource name; write the vendor's name, such as nvidia\.com/gpu, in both limits and requests$
            violations: 1
  - name: gpu-whole-number
    template: ../library/gpu-whole-number.yaml
    constraint: gpu-whole-number/constraint.yaml
    cases:
      - name: 1-allowed
        object: gpu-whole-number/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: gpu-whole-number/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" sets nvidia\.com/gpu to "0\.5"; write a whole number, zero or more, such as 1$
            violations: 1
  - name: https-only-ingress
    template: ../library/https-only-ingress.yaml
    constraint: https-only-ingress/constraint.yaml
    cases:
      - name: 1-allowed
        object: https-only-ingress/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: https-only-ingress/2-denied.yaml
        inventory: []
        assertions:
          - violations: 2
          - message: ^the annotation kubernetes\.io/ingress\.allow-http is not set; set it to "false"$
            violations: 1
          - message: ^spec\.tls has no entry; add one with the hosts and the Secret of their certificate$
            violations: 1
  - name: image-digests
    template: ../library/image-digests.yaml
    constraint: image-digests/constraint.yaml
    cases:
      - name: 1-allowed
        object: image-digests/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: image-digests/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: "^image \"press:1\" of container \"app\" has no digest; end it with @sha256: and the image's hash$"
            violations: 1
  - name: max-container-limits
    template: ../library/max-container-limits.yaml
    constraint: max-container-limits/constraint.yaml
    cases:
      - name: 1-allowed
        object: max-container-limits/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: max-container-limits/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "app": resources\.limits\.memory is 3Gi, above the maximum of 2Gi; lower it$'
            violations: 1
  - name: max-container-requests
    template: ../library/max-container-requests.yaml
    constraint: max-container-requests/constraint.yaml
    cases:
      - name: 1-allowed
        object: max-container-requests/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: max-container-requests/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "app": resources\.requests\.cpu is 2, above the maximum of 500m; lower it$'
            violations: 1
  - name: max-ephemeral-storage
    template: ../library/max-ephemeral-storage.yaml
    constraint: max-ephemeral-storage/constraint.yaml
    cases:
      - name: 1-allowed
        object: max-ephemeral-storage/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: max-ephemeral-storage/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "app": resources\.limits\.ephemeral-storage is 20Gi, above the maximum of 2Gi; lower it$'
            violations: 1
  - name: max-limit-ratio
    template: ../library/max-limit-ratio.yaml
    constraint: max-limit-ratio/constraint.yaml
    cases:
      - name: 1-allowed
        object: max-limit-ratio/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: max-limit-ratio/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "app": resources\.limits\.cpu is 1, more than 4 times the request of 100m; lower the limit or raise the request$'
            violations: 1
  - name: modelcollection-predictor
    template: ../library/modelcollection-predictor.yaml
    constraint: modelcollection-predictor/constraint.yaml
    cases:
      - name: 1-allowed
        object: modelcollection-predictor/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: modelcollection-predictor/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec is null or absent, so there is no spec\.predictor; add one \(the API server lets this through, as a CRD's rules for spec apply only where there is a spec\)$
            violations: 1
  - name: no-anonymous-bindings
    template: ../library/no-anonymous-bindings.yaml
    constraint: no-anonymous-bindings/constraint.yaml
    cases:
      - name: 1-allowed
        object: no-anonymous-bindings/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: no-anonymous-bindings/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^the subject system:unauthenticated gives the role "view" to callers without credentials; bind it to named users or groups instead$
            violations: 1
  - name: no-deprecated-apis
    template: ../library/no-deprecated-apis.yaml
    constraint: no-deprecated-apis/constraint.yaml
    cases:
      - name: 1-allowed
        object: no-deprecated-apis/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: no-deprecated-apis/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^apiVersion policy/v1beta1 of PodDisruptionBudget is deprecated as of Kubernetes 1\.30; use policy/v1$
            violations: 1
  - name: no-endpoint-edit-role
    template: ../library/no-endpoint-edit-role.yaml
    constraint: no-endpoint-edit-role/constraint.yaml
    cases:
      - name: 1-allowed
        object: no-endpoint-edit-role/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: no-endpoint-edit-role/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^rules\[0\] grants create, update on endpoints to every editor; list resources without endpoints or "\*"$
            violations: 1
  - name: no-interactive-containers
    template: ../library/no-interactive-containers.yaml
    constraint: no-interactive-containers/constraint.yaml
    cases:
      - name: 1-allowed
        object: no-interactive-containers/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: no-interactive-containers/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" is interactive, with stdin and tty set to true; remove stdin and tty$
            violations: 1
  - name: no-load-balancer-services
    template: ../library/no-load-balancer-services.yaml
    constraint: no-load-balancer-services/constraint.yaml
    cases:
      - name: 1-allowed
        object: no-load-balancer-services/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: no-load-balancer-services/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.type is LoadBalancer; use ClusterIP, and expose the Service by an Ingress or a Gateway$
            violations: 1
  - name: no-node-port-services
    template: ../library/no-node-port-services.yaml
    constraint: no-node-port-services/constraint.yaml
    cases:
      - name: 1-allowed
        object: no-node-port-services/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: no-node-port-services/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.type is NodePort; use ClusterIP, and expose the Service by an Ingress or a Gateway$
            violations: 1
  - name: no-service-account-change
    template: ../library/no-service-account-change.yaml
    constraint: no-service-account-change/constraint.yaml
    cases:
      - name: 1-allowed
        object: no-service-account-change/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: no-service-account-change/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^serviceAccountName changes from "web" to "admin"; keep "web", or ask someone who is allowed to change it$
            violations: 1
  - name: no-token-automount
    template: ../library/no-token-automount.yaml
    constraint: no-token-automount/constraint.yaml
    cases:
      - name: 1-allowed
        object: no-token-automount/1-allowed.yaml
        inventory:
          - no-token-automount/cluster.yaml
        assertions:
          - violations: 0
      - name: 2-denied
        object: no-token-automount/2-denied.yaml
        inventory:
          - no-token-automount/cluster.yaml
        assertions:
          - violations: 1
          - message: ^automountServiceAccountToken is true; set it to false$
            violations: 1
  - name: no-wildcard-ingress
    template: ../library/no-wildcard-ingress.yaml
    constraint: no-wildcard-ingress/constraint.yaml
    cases:
      - name: 1-allowed
        object: no-wildcard-ingress/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: no-wildcard-ingress/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.rules\[0\]\.host is the wildcard "\*\.example\.com"; write a rule for each exact host$
            violations: 1
  - name: node-port-range
    template: ../library/node-port-range.yaml
    constraint: node-port-range/constraint.yaml
    cases:
      - name: 1-allowed
        object: node-port-range/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: node-port-range/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.ports\[0\]\.nodePort 8080 is outside the range of node ports, so the Service will be refused; use 30000 to 32767, or remove it to be given one$
            violations: 1
  - name: pod-required-labels
    template: ../library/pod-required-labels.yaml
    constraint: pod-required-labels/constraint.yaml
    cases:
      - name: 1-allowed
        object: pod-required-labels/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pod-required-labels/2-denied.yaml
        inventory: []
        assertions:
          - violations: 2
          - message: ^the Pod lacks the label app\.kubernetes\.io/name=redis; add it to its metadata\.labels$
            violations: 1
          - message: ^the Pod lacks the label team; add it to its metadata\.labels$
            violations: 1
  - name: pod-security-misplaced
    template: ../library/pod-security-misplaced.yaml
    constraint: pod-security-misplaced/constraint.yaml
    cases:
      - name: 1-allowed
        object: pod-security-misplaced/1-allowed.yaml
        inventory:
          - pod-security-misplaced/cluster.yaml
        assertions:
          - violations: 0
      - name: 2-denied
        object: pod-security-misplaced/2-denied.yaml
        inventory:
          - pod-security-misplaced/cluster.yaml
        assertions:
          - violations: 3
          - message: ^annotation pod-security\.kubernetes\.io/enforce does nothing, as Pod Security reads only labels; move it to metadata\.labels$
            violations: 1
          - message: ^annotation pod-security\.kubernetes\.io/enforce-version does nothing, as Pod Security reads only labels; move it to metadata\.labels$
            violations: 1
          - message: ^annotation pod-security\.kubernetes\.io/warn does nothing, as Pod Security reads only labels; move it to metadata\.labels$
            violations: 1
  - name: psp-apparmor
    template: ../library/psp-apparmor.yaml
    constraint: psp-apparmor/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-apparmor/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-apparmor/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^the AppArmor profile of container "app" is unconfined, from its securityContext\.appArmorProfile, which is not allowed; set securityContext\.appArmorProfile to \{type: RuntimeDefault\} or \{type: Localhost, localhostProfile: <name>\}$'
            violations: 1
  - name: psp-capabilities
    template: ../library/psp-capabilities.yaml
    constraint: psp-capabilities/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-capabilities/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-capabilities/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" has "NET_ADMIN" in securityContext\.capabilities\.add, which is not allowed; remove it, or use NET_BIND_SERVICE$
            violations: 1
  - name: psp-flex-volumes
    template: ../library/psp-flex-volumes.yaml
    constraint: psp-flex-volumes/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-flex-volumes/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-flex-volumes/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^volume "data" has flexVolume\.driver "acme/shell", which is not allowed; remove the volume, or use one of acme/disk, acme/share$
            violations: 1
  - name: psp-fs-group
    template: ../library/psp-fs-group.yaml
    constraint: psp-fs-group/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-fs-group/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-fs-group/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^the Pod has 0 as securityContext\.fsGroup, which is not allowed; use an id in one of 1000-1999, 5000-5000$
            violations: 1
  - name: psp-host-namespaces
    template: ../library/psp-host-namespaces.yaml
    constraint: psp-host-namespaces/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-host-namespaces/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-host-namespaces/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^the Pod sets hostPID to true, which this policy forbids; remove it$
            violations: 1
  - name: psp-host-network
    template: ../library/psp-host-network.yaml
    constraint: psp-host-network/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-host-network/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-host-network/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" takes port 80 of the host by its hostPort, which is not allowed; use a hostPort from 8000 to 8999, or a Service$
            violations: 1
  - name: psp-host-paths
    template: ../library/psp-host-paths.yaml
    constraint: psp-host-paths/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-host-paths/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-host-paths/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^volume "logs" has hostPath\.path "/var", which is not allowed; remove the volume, or use a path within /var/log or /var/log/app/$
            violations: 1
  - name: psp-host-probes
    template: ../library/psp-host-probes.yaml
    constraint: psp-host-probes/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-host-probes/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-host-probes/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" sets livenessProbe\.httpGet\.host to "10\.0\.0\.1", which this policy forbids; remove it, so that the Pod's own address is used$
            violations: 1
  - name: psp-host-process
    template: ../library/psp-host-process.yaml
    constraint: psp-host-process/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-host-process/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-host-process/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" sets securityContext\.windowsOptions\.hostProcess to true, which this policy forbids; remove it$
            violations: 1
  - name: psp-privilege-escalation
    template: ../library/psp-privilege-escalation.yaml
    constraint: psp-privilege-escalation/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-privilege-escalation/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-privilege-escalation/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" allows privilege escalation, which this policy forbids; set its securityContext\.allowPrivilegeEscalation to false$
            violations: 1
  - name: psp-privileged
    template: ../library/psp-privileged.yaml
    constraint: psp-privileged/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-privileged/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-privileged/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" sets securityContext\.privileged to true, which this policy forbids; remove it$
            violations: 1
  - name: psp-proc-mount
    template: ../library/psp-proc-mount.yaml
    constraint: psp-proc-mount/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-proc-mount/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-proc-mount/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" sets securityContext\.procMount to "Unmasked", which this policy forbids; remove it$
            violations: 1
  - name: psp-read-only-root
    template: ../library/psp-read-only-root.yaml
    constraint: psp-read-only-root/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-read-only-root/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-read-only-root/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" can write to its root filesystem; set its securityContext\.readOnlyRootFilesystem to true, and mount a volume where it must write$
            violations: 1
  - name: psp-seccomp
    template: ../library/psp-seccomp.yaml
    constraint: psp-seccomp/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-seccomp/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-seccomp/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^the seccomp profile of container "app" is not configured, as none is set, which is not allowed; set securityContext\.seccompProfile to \{type: RuntimeDefault\} or \{type: Localhost, localhostProfile: web\.json\}$'
            violations: 1
  - name: psp-seccomp-legacy
    template: ../library/psp-seccomp-legacy.yaml
    constraint: psp-seccomp-legacy/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-seccomp-legacy/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-seccomp-legacy/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^the seccomp profile of container "app" is unconfined, from its securityContext\.seccompProfile, which is not allowed; set securityContext\.seccompProfile to \{type: RuntimeDefault\}$'
            violations: 1
  - name: psp-selinux
    template: ../library/psp-selinux.yaml
    constraint: psp-selinux/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-selinux/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-selinux/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "app" sets securityContext\.seLinuxOptions to \{type: "spc_t"\}, which is not allowed; remove it, or use one of \{type: "container_t", level: "s0:c1"\}, \{type: "container_init_t"\}$'
            violations: 1
  - name: psp-sysctls
    template: ../library/psp-sysctls.yaml
    constraint: psp-sysctls/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-sysctls/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-sysctls/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^the Pod has "kernel\.sem" in securityContext\.sysctls, which is not allowed; remove it, or use one of net\.\*, kernel\.shm_rmid_forced$
            violations: 1
  - name: psp-users
    template: ../library/psp-users.yaml
    constraint: psp-users/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-users/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-users/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" has 0 as securityContext\.runAsUser, which is root; use another user$
            violations: 1
  - name: psp-volume-types
    template: ../library/psp-volume-types.yaml
    constraint: psp-volume-types/constraint.yaml
    cases:
      - name: 1-allowed
        object: psp-volume-types/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: psp-volume-types/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^volume "data" is of type nfs, which is not allowed; remove it, or use one of configMap, persistentVolumeClaim$
            violations: 1
  - name: pss-apparmor
    template: ../library/pss-apparmor.yaml
    constraint: pss-apparmor/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-apparmor/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-apparmor/2-denied.yaml
        inventory: []
        assertions:
          - violations: 2
          - message: ^container "app" sets securityContext\.appArmorProfile\.type to "Unconfined", which Pod Security level baseline forbids; use RuntimeDefault or Localhost$
            violations: 1
          - message: ^the Pod sets securityContext\.appArmorProfile\.type to "Unconfined", which Pod Security level baseline forbids; use RuntimeDefault or Localhost$
            violations: 1
  - name: pss-capabilities
    template: ../library/pss-capabilities.yaml
    constraint: pss-capabilities/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-capabilities/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-capabilities/2-denied.yaml
        inventory: []
        assertions:
          - violations: 2
          - message: ^container "app" has "NET_RAW" in securityContext\.capabilities\.add, which Pod Security level baseline forbids; remove it$
            violations: 1
          - message: ^container "app" has "CAP_KILL" in securityContext\.capabilities\.add, which Pod Security level baseline forbids; write it as KILL$
            violations: 1
  - name: pss-drop-capabilities
    template: ../library/pss-drop-capabilities.yaml
    constraint: pss-drop-capabilities/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-drop-capabilities/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-drop-capabilities/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" does not drop "ALL" capabilities, which Pod Security level restricted requires; set securityContext\.capabilities\.drop to \["ALL"\]$
            violations: 1
  - name: pss-host-namespaces
    template: ../library/pss-host-namespaces.yaml
    constraint: pss-host-namespaces/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-host-namespaces/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-host-namespaces/2-denied.yaml
        inventory: []
        assertions:
          - violations: 3
          - message: ^the Pod sets hostNetwork to true, which Pod Security level baseline forbids; remove it$
            violations: 1
          - message: ^the Pod sets hostPID to true, which Pod Security level baseline forbids; remove it$
            violations: 1
          - message: ^the Pod sets hostIPC to true, which Pod Security level baseline forbids; remove it$
            violations: 1
  - name: pss-host-path
    template: ../library/pss-host-path.yaml
    constraint: pss-host-path/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-host-path/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-host-path/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^volume "data" is a hostPath, which Pod Security level baseline forbids; use an emptyDir or a persistentVolumeClaim$
            violations: 1
  - name: pss-host-ports
    template: ../library/pss-host-ports.yaml
    constraint: pss-host-ports/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-host-ports/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-host-ports/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" has hostPort 8080, which Pod Security level baseline forbids; remove it and use a Service$
            violations: 1
  - name: pss-host-probes
    template: ../library/pss-host-probes.yaml
    constraint: pss-host-probes/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-host-probes/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-host-probes/2-denied.yaml
        inventory: []
        assertions:
          - violations: 2
          - message: ^container "app" sets livenessProbe\.httpGet\.host to "127\.0\.0\.1", which Pod Security level baseline forbids; remove it, so that the Pod's own address is used$
            violations: 1
          - message: ^container "app" sets lifecycle\.preStop\.tcpSocket\.host to "db\.example", which Pod Security level baseline forbids; remove it, so that the Pod's own address is used$
            violations: 1
  - name: pss-host-process
    template: ../library/pss-host-process.yaml
    constraint: pss-host-process/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-host-process/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-host-process/2-denied.yaml
        inventory: []
        assertions:
          - violations: 2
          - message: ^container "app" sets securityContext\.windowsOptions\.hostProcess to true, which Pod Security level baseline forbids; remove it$
            violations: 1
          - message: ^the Pod sets securityContext\.windowsOptions\.hostProcess to true, which Pod Security level baseline forbids; remove it$
            violations: 1
  - name: pss-privilege-escalation
    template: ../library/pss-privilege-escalation.yaml
    constraint: pss-privilege-escalation/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-privilege-escalation/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-privilege-escalation/2-denied.yaml
        inventory: []
        assertions:
          - violations: 2
          - message: ^container "app" allows privilege escalation, which Pod Security level restricted forbids; set its securityContext\.allowPrivilegeEscalation to false$
            violations: 1
          - message: ^container "proxy" allows privilege escalation, which Pod Security level restricted forbids; set its securityContext\.allowPrivilegeEscalation to false$
            violations: 1
  - name: pss-privileged
    template: ../library/pss-privileged.yaml
    constraint: pss-privileged/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-privileged/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-privileged/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "setup" sets securityContext\.privileged to true, which Pod Security level baseline forbids; remove it$
            violations: 1
  - name: pss-proc-mount
    template: ../library/pss-proc-mount.yaml
    constraint: pss-proc-mount/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-proc-mount/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-proc-mount/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" sets securityContext\.procMount to "Unmasked", which Pod Security level baseline forbids; remove it$
            violations: 1
  - name: pss-run-as-non-root
    template: ../library/pss-run-as-non-root.yaml
    constraint: pss-run-as-non-root/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-run-as-non-root/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-run-as-non-root/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" lacks securityContext\.runAsNonRoot, which Pod Security level restricted requires; set it to true on the Pod or the container$
            violations: 1
  - name: pss-run-as-user
    template: ../library/pss-run-as-user.yaml
    constraint: pss-run-as-user/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-run-as-user/1-allowed.yaml
        inventory:
          - pss-run-as-user/cluster.yaml
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-run-as-user/2-denied.yaml
        inventory:
          - pss-run-as-user/cluster.yaml
        assertions:
          - violations: 2
          - message: ^container "app" sets securityContext\.runAsUser to 0, which Pod Security level restricted \(warn mode of namespace "default"\) forbids; use another user$
            violations: 1
          - message: ^the Pod sets securityContext\.runAsUser to 0, which Pod Security level restricted \(warn mode of namespace "default"\) forbids; use another user$
            violations: 1
  - name: pss-seccomp
    template: ../library/pss-seccomp.yaml
    constraint: pss-seccomp/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-seccomp/1-allowed.yaml
        inventory:
          - pss-seccomp/cluster.yaml
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-seccomp/2-denied.yaml
        inventory:
          - pss-seccomp/cluster.yaml
        assertions:
          - violations: 2
          - message: ^container "app" sets securityContext\.seccompProfile\.type to "Unconfined", which Pod Security level baseline \(enforce mode of namespace "default"\) forbids; use RuntimeDefault or Localhost$
            violations: 1
          - message: ^the Pod sets securityContext\.seccompProfile\.type to "Unconfined", which Pod Security level baseline \(enforce mode of namespace "default"\) forbids; use RuntimeDefault or Localhost$
            violations: 1
  - name: pss-seccomp-required
    template: ../library/pss-seccomp-required.yaml
    constraint: pss-seccomp-required/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-seccomp-required/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-seccomp-required/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "proxy" lacks securityContext\.seccompProfile, which Pod Security level restricted requires; set its type to RuntimeDefault on the Pod or the container$
            violations: 1
  - name: pss-selinux
    template: ../library/pss-selinux.yaml
    constraint: pss-selinux/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-selinux/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-selinux/2-denied.yaml
        inventory: []
        assertions:
          - violations: 4
          - message: ^container "app" sets securityContext\.seLinuxOptions\.type to "container_engine_t", which Pod Security level baseline:v1\.30 forbids; use container_t, container_init_t or container_kvm_t$
            violations: 1
          - message: ^the Pod sets securityContext\.seLinuxOptions\.user to "root", which Pod Security level baseline:v1\.30 forbids; remove it$
            violations: 1
          - message: ^the Pod sets securityContext\.seLinuxOptions\.role to "sysadm_r", which Pod Security level baseline:v1\.30 forbids; remove it$
            violations: 1
          - message: ^the Pod sets securityContext\.seLinuxOptions\.type to "spc_t", which Pod Security level baseline:v1\.30 forbids; use container_t, container_init_t or container_kvm_t$
            violations: 1
  - name: pss-sysctls
    template: ../library/pss-sysctls.yaml
    constraint: pss-sysctls/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-sysctls/1-allowed.yaml
        inventory:
          - pss-sysctls/cluster.yaml
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-sysctls/2-denied.yaml
        inventory:
          - pss-sysctls/cluster.yaml
        assertions:
          - violations: 2
          - message: ^the Pod has "net\.core\.somaxconn" in securityContext\.sysctls, which Pod Security level baseline:v1\.29 \(enforce mode of namespace "pinned"\) forbids; remove it$
            violations: 1
          - message: ^the Pod has "net\.ipv4\.tcp_rmem" in securityContext\.sysctls, which Pod Security level baseline:v1\.29 \(enforce mode of namespace "pinned"\) forbids; remove it, or move to v1\.32 of the standard$
            violations: 1
  - name: pss-volume-types
    template: ../library/pss-volume-types.yaml
    constraint: pss-volume-types/constraint.yaml
    cases:
      - name: 1-allowed
        object: pss-volume-types/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: pss-volume-types/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^volume "data" is of type nfs, which Pod Security level restricted forbids; use a persistentVolumeClaim, or a csi, ephemeral or emptyDir volume$
            violations: 1
  - name: replica-limits
    template: ../library/replica-limits.yaml
    constraint: replica-limits/constraint.yaml
    cases:
      - name: 1-allowed
        object: replica-limits/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: replica-limits/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.replicas is 100; stay within 2 to 10 or 20 to 30$
            violations: 1
  - name: required-annotations
    template: ../library/required-annotations.yaml
    constraint: required-annotations/constraint.yaml
    cases:
      - name: 1-allowed
        object: required-annotations/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: required-annotations/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^metadata\.annotations lacks example\.com/runbook; link the runbook from the team wiki$
            violations: 1
  - name: required-labels
    template: ../library/required-labels.yaml
    constraint: required-labels/constraint.yaml
    cases:
      - name: 1-allowed
        object: required-labels/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: required-labels/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^metadata\.labels lacks team; add it$
            violations: 1
  - name: required-probes
    template: ../library/required-probes.yaml
    constraint: required-probes/constraint.yaml
    cases:
      - name: 1-allowed
        object: required-probes/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: required-probes/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" has no readinessProbe; add one with httpGet or grpc$
            violations: 1
  - name: required-resources
    template: ../library/required-resources.yaml
    constraint: required-resources/constraint.yaml
    cases:
      - name: 1-allowed
        object: required-resources/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: required-resources/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container "app" has no request for cpu; set one in resources\.requests$
            violations: 1
  - name: stateful-set-name-length
    template: ../library/stateful-set-name-length.yaml
    constraint: stateful-set-name-length/constraint.yaml
    cases:
      - name: 1-allowed
        object: stateful-set-name-length/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: stateful-set-name-length/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^metadata\.name has 53 characters, so the controller-revision-hash label of its Pods will most likely be too long, and they will be refused; use at most 52$
            violations: 1
  - name: unique-ingress-hosts
    template: ../library/unique-ingress-hosts.yaml
    constraint: unique-ingress-hosts/constraint.yaml
    cases:
      - name: 1-allowed
        object: unique-ingress-hosts/1-allowed.yaml
        inventory:
          - unique-ingress-hosts/cluster.yaml
        assertions:
          - violations: 0
      - name: 2-denied
        object: unique-ingress-hosts/2-denied.yaml
        inventory:
          - unique-ingress-hosts/cluster.yaml
        assertions:
          - violations: 1
          - message: ^the host "shop\.example\.com" is also claimed by Ingress sales/shop; use another host, or merge the two$
            violations: 1
  - name: unique-service-selectors
    template: ../library/unique-service-selectors.yaml
    constraint: unique-service-selectors/constraint.yaml
    cases:
      - name: 1-allowed
        object: unique-service-selectors/1-allowed.yaml
        inventory:
          - unique-service-selectors/cluster.yaml
        assertions:
          - violations: 0
      - name: 2-denied
        object: unique-service-selectors/2-denied.yaml
        inventory:
          - unique-service-selectors/cluster.yaml
        assertions:
          - violations: 1
          - message: ^spec\.selector app=shop,tier=web is also that of Service default/web; select other Pods, or merge the two$
            violations: 1
  - name: valid-admission-binding
    template: ../library/valid-admission-binding.yaml
    constraint: valid-admission-binding/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-admission-binding/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-admission-binding/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.validationActions\[1\] "Warn" cannot go with "Deny"; remove one of them$
            violations: 1
  - name: valid-admission-policy
    template: ../library/valid-admission-policy.yaml
    constraint: valid-admission-policy/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-admission-policy/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-admission-policy/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec has neither validations nor auditAnnotations; add at least one$
            violations: 1
  - name: valid-affinity
    template: ../library/valid-affinity.yaml
    constraint: valid-affinity/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-affinity/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-affinity/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^nodeAffinity\.requiredDuringSchedulingIgnoredDuringExecution\.nodeSelectorTerms\[0\]\.matchExpressions\[0\]\.operator "In" has no values; list at least one$
            violations: 1
  - name: valid-api-service
    template: ../library/valid-api-service.yaml
    constraint: valid-api-service/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-api-service/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-api-service/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec lacks its group or its version; set both$
            violations: 1
  - name: valid-autoscaler
    template: ../library/valid-autoscaler.yaml
    constraint: valid-autoscaler/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-autoscaler/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-autoscaler/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.maxReplicas 2 is below minReplicas, 3; raise it$
            violations: 1
  - name: valid-config-data
    template: ../library/valid-config-data.yaml
    constraint: valid-config-data/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-config-data/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-config-data/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^"conf/app\.ini" in data is not a valid key; use 1 to 253 letters, digits, "-", "_" and "\.", other than "\." and not starting with "\.\."$
            violations: 1
  - name: valid-containers
    template: ../library/valid-containers.yaml
    constraint: valid-containers/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-containers/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-containers/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^container name "Web" is not a DNS label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end$
            violations: 1
  - name: valid-cron-job
    template: ../library/valid-cron-job.yaml
    constraint: valid-cron-job/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-cron-job/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-cron-job/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^the name has 53 characters, and each Job's name adds 11 to it; use at most 52$
            violations: 1
  - name: valid-device-class
    template: ../library/valid-device-class.yaml
    constraint: valid-device-class/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-device-class/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-device-class/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.selectors\[0\]\.cel is missing; add it, with an expression$
            violations: 1
  - name: valid-disruption-budget
    template: ../library/valid-disruption-budget.yaml
    constraint: valid-disruption-budget/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-disruption-budget/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-disruption-budget/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec has both minAvailable and maxUnavailable; keep one$
            violations: 1
  - name: valid-endpoints
    template: ../library/valid-endpoints.yaml
    constraint: valid-endpoints/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-endpoints/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-endpoints/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^subsets\[0\] has no addresses; list some, or remove it$
            violations: 1
  - name: valid-env
    template: ../library/valid-env.yaml
    constraint: valid-env/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-env/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-env/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "app": env\[0\]\.name "A=1" is not a variable name; use printable ASCII other than "="$'
            violations: 1
  - name: valid-ingress
    template: ../library/valid-ingress.yaml
    constraint: valid-ingress/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-ingress/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-ingress/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec has neither rules nor a defaultBackend; add one$
            violations: 1
  - name: valid-job
    template: ../library/valid-job.yaml
    constraint: valid-job/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-job/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-job/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.completions is missing; an Indexed Job needs the number of its indexes$
            violations: 1
  - name: valid-limit-range
    template: ../library/valid-limit-range.yaml
    constraint: valid-limit-range/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-limit-range/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-limit-range/2-denied.yaml
        inventory: []
        assertions:
          - violations: 4
          - message: ^spec\.limits\[0\] has the type "container"; use Container, Pod or PersistentVolumeClaim$
            violations: 1
          - message: ^spec\.limits\[1\] has default or defaultRequest, which type Pod cannot; move them to an item of type Container$
            violations: 1
          - message: ^spec\.limits\[2\] is a second item of type Pod; merge them$
            violations: 1
          - message: ^spec\.limits\[3\] bounds no storage, which type PersistentVolumeClaim must; set min\.storage or max\.storage$
            violations: 1
  - name: valid-metadata
    template: ../library/valid-metadata.yaml
    constraint: valid-metadata/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-metadata/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-metadata/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^metadata\.labels has the key "Example\.com/tier", which is not a qualified name; use 1 to 63 letters, digits, "-", "_" and "\.", with a letter or digit at each end, after an optional lower-case prefix such as "example\.com/"$
            violations: 1
  - name: valid-name
    template: ../library/valid-name.yaml
    constraint: valid-name/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-name/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-name/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^metadata\.name is missing; set it, or generateName$
            violations: 1
  - name: valid-namespace
    template: ../library/valid-namespace.yaml
    constraint: valid-namespace/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-namespace/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-namespace/2-denied.yaml
        inventory: []
        assertions:
          - violations: 4
          - message: ^label pod-security\.kubernetes\.io/enforce is "Baseline", which is no level; use privileged, baseline or restricted$
            violations: 1
          - message: ^label pod-security\.kubernetes\.io/warn is "", which is no level; use privileged, baseline or restricted$
            violations: 1
          - message: ^label pod-security\.kubernetes\.io/enforce-version is "1\.30", which is no version; use latest, or one such as v1\.34$
            violations: 1
          - message: ^label pod-security\.kubernetes\.io/audit-version is "v1\.30\.2", which is no version; use latest, or one such as v1\.34$
            violations: 1
  - name: valid-network-policy
    template: ../library/valid-network-policy.yaml
    constraint: valid-network-policy/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-network-policy/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-network-policy/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.podSelector gives "app" the value "\*", which is not a label value; use at most 63 letters, digits, "-", "_" and "\.", with a letter or digit at each end$
            violations: 1
  - name: valid-persistent-volume
    template: ../library/valid-persistent-volume.yaml
    constraint: valid-persistent-volume/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-persistent-volume/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-persistent-volume/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.accessModes lists none; add one, such as ReadWriteOnce$
            violations: 1
  - name: valid-persistent-volume-source
    template: ../library/valid-persistent-volume-source.yaml
    constraint: valid-persistent-volume-source/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-persistent-volume-source/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-persistent-volume-source/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.nfs\.path "media" is relative; start it with "/"$
            violations: 1
  - name: valid-pod-annotations
    template: ../library/valid-pod-annotations.yaml
    constraint: valid-pod-annotations/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-pod-annotations/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-pod-annotations/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^annotation seccomp\.security\.alpha\.kubernetes\.io/pod: "RuntimeDefault" is not a profile; use runtime/default, unconfined or localhost/<name>$'
            violations: 1
  - name: valid-pod-os
    template: ../library/valid-pod-os.yaml
    constraint: valid-pod-os/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-pod-os/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-pod-os/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.os\.name "Linux" is not an operating system; use linux or windows$
            violations: 1
  - name: valid-pod-resources
    template: ../library/valid-pod-resources.yaml
    constraint: valid-pod-resources/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-pod-resources/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-pod-resources/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^Pod-level resources\.limits\.ephemeral-storage cannot be set for a whole Pod, as only cpu, memory and huge pages can; set it on the containers$
            violations: 1
  - name: valid-pod-settings
    template: ../library/valid-pod-settings.yaml
    constraint: valid-pod-settings/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-pod-settings/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-pod-settings/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.serviceAccountName "my_account" is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and "\.", with a letter or digit at each end of every part$
            violations: 1
  - name: valid-pod-template
    template: ../library/valid-pod-template.yaml
    constraint: valid-pod-template/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-pod-template/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-pod-template/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^the Pod template's metadata\.labels gives "team" the value "Data Science", which is not a label value; use at most 63 letters, digits, "-", "_" and "\.", with a letter or digit at each end$
            violations: 1
  - name: valid-ports
    template: ../library/valid-ports.yaml
    constraint: valid-ports/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-ports/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-ports/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "app": ports\[0\]\.name "prometheus-metrics" is not a port name; use 1 to 15 lower-case letters, digits and single inner "-", with at least one letter$'
            violations: 1
  - name: valid-priority-class
    template: ../library/valid-priority-class.yaml
    constraint: valid-priority-class/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-priority-class/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-priority-class/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^value 1000000001 is reserved for the system; use at most 1000000000$
            violations: 1
  - name: valid-probes
    template: ../library/valid-probes.yaml
    constraint: valid-probes/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-probes/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-probes/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^init container "init" cannot have a readinessProbe; remove it, or make a sidecar with "restartPolicy: Always"$'
            violations: 1
  - name: valid-rbac
    template: ../library/valid-rbac.yaml
    constraint: valid-rbac/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-rbac/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-rbac/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^rules\[0\] has no apiGroups; list some, with "" for the core group$
            violations: 1
  - name: valid-resource-claim
    template: ../library/valid-resource-claim.yaml
    constraint: valid-resource-claim/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-resource-claim/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-resource-claim/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^spec\.devices\.requests\[0\]\.exactly\.count 2 is set beside "allocationMode: All"; remove one of them$'
            violations: 1
  - name: valid-resource-quota
    template: ../library/valid-resource-quota.yaml
    constraint: valid-resource-quota/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-resource-quota/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-resource-quota/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^"requests\.gpu" in spec\.hard is no resource that a quota knows; use one such as requests\.cpu, count/deployments\.apps or requests\.nvidia\.com/gpu$
            violations: 1
  - name: valid-resources
    template: ../library/valid-resources.yaml
    constraint: valid-resources/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-resources/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-resources/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "app": resources\.requests\.memory is 1Gi, above its limit of 1G; lower the request or raise the limit$'
            violations: 1
  - name: valid-rollout
    template: ../library/valid-rollout.yaml
    constraint: valid-rollout/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-rollout/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-rollout/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.strategy\.rollingUpdate has 0 for both maxUnavailable and maxSurge, so no Pod could be replaced; raise one$
            violations: 1
  - name: valid-runtime-class
    template: ../library/valid-runtime-class.yaml
    constraint: valid-runtime-class/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-runtime-class/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-runtime-class/2-denied.yaml
        inventory: []
        assertions:
          - violations: 9
          - message: ^handler "runsc\.v1" is not a DNS label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end$
            violations: 1
          - message: ^overhead\.podFixed has huge pages but neither cpu nor memory; add one of them$
            violations: 1
          - message: ^overhead\.podFixed\.gpu is not a resource; use cpu, memory, ephemeral-storage, hugepages-<size>, or a name such as example\.com/device$
            violations: 1
          - message: ^scheduling\.nodeSelector gives "sandbox" the value "a b", which is not a label value; use at most 63 letters, digits, "-", "_" and "\.", with a letter or digit at each end$
            violations: 1
          - message: '^scheduling\.tolerations\[0\] has no key; add one, or tolerate every taint with "operator: Exists"$'
            violations: 1
          - message: ^scheduling\.tolerations\[2\] repeats an earlier one; remove it$
            violations: 1
          - message: '^scheduling\.tolerations\[3\]\.value "a" is set beside "operator: Exists"; remove it, or use Equal$'
            violations: 1
          - message: '^scheduling\.tolerations\[4\]\.tolerationSeconds 5 is only for "effect: NoExecute"; remove it, or set that effect$'
            violations: 1
          - message: ^scheduling\.tolerations\[5\]\.key "d e" is not a qualified name; use 1 to 63 letters, digits, "-", "_" and "\.", with a letter or digit at each end, after an optional lower-case prefix such as "example\.com/"$
            violations: 1
  - name: valid-scheduling
    template: ../library/valid-scheduling.yaml
    constraint: valid-scheduling/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-scheduling/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-scheduling/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.nodeName "Node_1" is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and "\.", with a letter or digit at each end of every part$
            violations: 1
  - name: valid-secret-type
    template: ../library/valid-secret-type.yaml
    constraint: valid-secret-type/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-secret-type/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-secret-type/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^a Secret of type kubernetes\.io/tls needs the key "tls\.key"; add it to data or stringData$
            violations: 1
  - name: valid-security-context
    template: ../library/valid-security-context.yaml
    constraint: valid-security-context/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-security-context/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-security-context/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "app": securityContext\.runAsUser -1 is out of range; use 0 to 2147483647$'
            violations: 1
  - name: valid-service
    template: ../library/valid-service.yaml
    constraint: valid-service/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-service/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-service/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.ports is missing or empty; list a port, or set clusterIP to None for a headless Service$
            violations: 1
  - name: valid-stateful-set
    template: ../library/valid-stateful-set.yaml
    constraint: valid-stateful-set/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-stateful-set/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-stateful-set/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.updateStrategy\.rollingUpdate cannot be set when the type is OnDelete; remove it$
            violations: 1
  - name: valid-stateful-set-mounts
    template: ../library/valid-stateful-set-mounts.yaml
    constraint: valid-stateful-set-mounts/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-stateful-set-mounts/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-stateful-set-mounts/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "init": volumeMounts\[0\]\.name "date" is not a volume of the Pod; add it to volumes, or use one of data$'
            violations: 1
  - name: valid-storage-class
    template: ../library/valid-storage-class.yaml
    constraint: valid-storage-class/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-storage-class/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-storage-class/2-denied.yaml
        inventory: []
        assertions:
          - violations: 2
          - message: ^provisioner "example\.com/a/b" is not a qualified name; use 1 to 63 letters, digits, "-", "_" and "\.", with a letter or digit at each end, after an optional lower-case prefix such as "example\.com/"$
            violations: 1
          - message: ^parameters has an empty key; name it or remove it$
            violations: 1
  - name: valid-volume-claim
    template: ../library/valid-volume-claim.yaml
    constraint: valid-volume-claim/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-volume-claim/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-volume-claim/2-denied.yaml
        inventory: []
        assertions:
          - violations: 2
          - message: ^spec\.resources\.requests\.storage is missing; set it to a size, such as 1Gi$
            violations: 1
          - message: ^spec\.accessModes lists none; add one, such as ReadWriteOnce$
            violations: 1
  - name: valid-volume-files
    template: ../library/valid-volume-files.yaml
    constraint: valid-volume-files/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-volume-files/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-volume-files/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^volume "a": configMap has no name; add one$'
            violations: 1
  - name: valid-volume-mounts
    template: ../library/valid-volume-mounts.yaml
    constraint: valid-volume-mounts/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-volume-mounts/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-volume-mounts/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: '^container "app": volumeMounts\[0\]\.name "data" is not a volume of the Pod; add it to volumes$'
            violations: 1
  - name: valid-volumes
    template: ../library/valid-volumes.yaml
    constraint: valid-volumes/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-volumes/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-volumes/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^volume name "nginx\.conf" is not a DNS label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end$
            violations: 1
  - name: valid-webhook-client
    template: ../library/valid-webhook-client.yaml
    constraint: valid-webhook-client/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-webhook-client/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-webhook-client/2-denied.yaml
        inventory: []
        assertions:
          - violations: 2
          - message: ^clientConfig of webhook "a\.example\.com" has neither url nor service; set exactly one$
            violations: 1
          - message: ^clientConfig of webhook "b\.example\.com" has both url and service; set exactly one$
            violations: 1
  - name: valid-webhook-rules
    template: ../library/valid-webhook-rules.yaml
    constraint: valid-webhook-rules/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-webhook-rules/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-webhook-rules/2-denied.yaml
        inventory: []
        assertions:
          - violations: 4
          - message: ^rules\[0\] of webhook "a\.example\.com" has no operations; list at least one, or "\*"$
            violations: 1
          - message: ^rules\[0\] of webhook "a\.example\.com" has no apiGroups; list at least one, or "\*"$
            violations: 1
          - message: ^rules\[0\] of webhook "a\.example\.com" has an empty entry in apiVersions; remove it$
            violations: 1
          - message: ^rules\[0\] of webhook "a\.example\.com" has the scope "Namespace"; use Cluster, Namespaced or "\*"$
            violations: 1
  - name: valid-webhooks
    template: ../library/valid-webhooks.yaml
    constraint: valid-webhooks/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-webhooks/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-webhooks/2-denied.yaml
        inventory: []
        assertions:
          - violations: 3
          - message: ^webhook name "example\.com" has fewer than three parts; use one such as "check\.example\.com"$
            violations: 1
          - message: ^webhook name "A\.example\.com" is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and "\.", with a letter or digit at each end of every part$
            violations: 1
          - message: ^webhook name "a\.example\.com" is used twice; rename one$
            violations: 1
  - name: valid-workload
    template: ../library/valid-workload.yaml
    constraint: valid-workload/constraint.yaml
    cases:
      - name: 1-allowed
        object: valid-workload/1-allowed.yaml
        inventory: []
        assertions:
          - violations: 0
      - name: 2-denied
        object: valid-workload/2-denied.yaml
        inventory: []
        assertions:
          - violations: 1
          - message: ^spec\.selector is missing or empty; copy the Pod template's labels into its matchLabels$
            violations: 1
