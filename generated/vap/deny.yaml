# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-deny
  labels: {app.kubernetes.io/managed-by: gatewright}
  annotations: {description: "Links gpu-label-needs-request, gpu-mixed-containers, gpu-namespace-enabled,
    gpu-resource-typo, gpu-team-namespace."}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: ["", apps, batch], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: [pods,
        pods/ephemeralcontainers, pods/resize, replicationcontrollers, daemonsets, deployments, replicasets,
        statefulsets, cronjobs, jobs, namespaces]}
  variables:
  - name: kind
    expression: request.kind.kind in ['Pod', 'ReplicationController', 'DaemonSet', 'Deployment', 'ReplicaSet',
      'StatefulSet', 'CronJob', 'Job']
  - name: notAHarmlessUpdate
    expression: request.operation != 'UPDATE' || (request.kind.kind == 'Pod' ||
      [object.spec.?jobTemplate.orValue(object).spec].exists(spec,
      [oldObject.spec.?jobTemplate.orValue(oldObject).spec].exists(old, spec.template != old.template ||
      [spec.?replicas.or(spec.?parallelism).orValue(1), spec.?completions.orValue(2147483648)].min() >
      [old.?replicas.or(old.?parallelism).orValue(1), old.?completions.orValue(2147483648)].min()))) &&
      (sets.contains(object.metadata.?finalizers.orValue([]), oldObject.metadata.?finalizers.orValue([])) ||
      !sets.contains(oldObject.metadata.?finalizers.orValue([]), object.metadata.?finalizers.orValue([])) || [object,
      oldObject].exists(one, one.exists(key, key != 'metadata' && object[?key] != oldObject[?key]) ||
      one.metadata.exists(key, !(key in ['finalizers', 'generation', 'managedFields', 'resourceVersion']) &&
      object.metadata[?key] != oldObject.metadata[?key])))
  - name: podMetadata
    expression: >-
      request.kind.kind == 'Pod' ? object.metadata : dyn([object.metadata,
      object.spec.?jobTemplate.orValue(object).spec.template.?metadata.orValue({})] .transformMapEntry(index, source,
      dyn(source.transformMap(sourceKey, source, (sourceKey in ['name', 'namespace']) == (index == 0), source))))
  - name: podSpec
    expression: object.spec.?jobTemplate.orValue(object).spec.?template.orValue(object).spec
  - name: isGpuEnabled
    expression: variables.podMetadata.?labels[?'gpu-enabled'].orValue('') == 'true'
  - name: scheduledContainers
    expression: variables.podSpec.?initContainers.orValue([]) + variables.podSpec.?containers.orValue([])
  - name: RESOURCE_FIELDS
    expression: "['limits', 'requests']"
  - name: requests
    expression: |-
      variables.scheduledContainers.all(container,
        variables.RESOURCE_FIELDS.all(field,
          container.?resources[?field].orValue(dyn({})).all(name,
            !name.contains('/') || name.contains('kubernetes.io/') || name.startsWith('requests.') ||
            !('requests.' + name).matches(
              r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') ||
            ('requests.' + name).matches('^[^/]{254,}/') ||
            !name.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') &&
            (name == 'nvidia.com/gpu' ||
            name != 'alpha.kubernetes.io/nvidia-gpu' &&
            (!name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') ||
            !name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) ||
            name != 'nvidia.com/gpu' &&
            (name == 'alpha.kubernetes.io/nvidia-gpu' ||
            name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
            name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$')) ||
            0 >=
            [0,
              int(
                [
                  [string(container.?resources.?requests[?name].orValue(dyn('')))].map(requests,
                    isQuantity(requests)
                      ? [quantity(requests).asApproximateFloat() * 0.99999999999999].map(resourcesRequests,
                        resourcesRequests == resourcesRequests && resourcesRequests * resourcesRequests < 1e+36
                          ? [
                            [
                              int(resourcesRequests) +
                              int(
                                quantity(requests).sub(int(resourcesRequests)).asApproximateFloat() +
                                double(sign(quantity(requests))) * 0.9999999995), 9007199254740991].min(),
                            -9007199254740991].max()
                          : sign(quantity(requests)) * 9007199254740991)[0]
                      : dyn(null))[0]].map(requests, requests != null ? requests : 0)[0]),
              int(
                [
                  [string(container.?resources.?limits[?name].orValue(dyn('')))].map(limits,
                    isQuantity(limits)
                      ? [quantity(limits).asApproximateFloat() * 0.99999999999999].map(resourcesLimits,
                        resourcesLimits == resourcesLimits && resourcesLimits * resourcesLimits < 1e+36
                          ? [
                            [
                              int(resourcesLimits) +
                              int(
                                quantity(limits).sub(int(resourcesLimits)).asApproximateFloat() +
                                double(sign(quantity(limits))) * 0.9999999995), 9007199254740991].min(),
                            -9007199254740991].max()
                          : sign(quantity(limits)) * 9007199254740991)[0]
                      : dyn(null))[0]].map(limits, limits != null ? limits : 0)[0])].max())))
  - name: existing
    expression: request.kind.kind == 'Pod' && request.operation == 'UPDATE'
  - name: labelsIsGpuEnabled
    expression: dyn(namespaceObject).?metadata.?labels[?'gpu-enabled'].orValue(dyn(null)) == 'true'
  - name: namespaceOf
    expression: "variables.podMetadata.?namespace.orValue('') == '' ? 'default' : variables.podMetadata.namespace"
  - name: gpuLabelNeedsRequest
    expression: >-
      (variables.kind && variables.notAHarmlessUpdate ? (variables.isGpuEnabled && variables.requests &&
      (!variables.existing || (oldObject == null ? null :
      oldObject.spec.?jobTemplate.orValue(oldObject).spec.?template.orValue(oldObject)).?metadata.?labels[?'gpu-enabled'].orValue('')
      != 'true') ? '\nthe Pod is labelled gpu-enabled=true but no container asks for a GPU; add nvidia.com/gpu to a
      container\'s resources.limits, or remove the label' : '') + (!variables.isGpuEnabled && !variables.existing &&
      variables.requests && variables.labelsIsGpuEnabled ? '\n' + ('namespace "' + variables.namespaceOf + '" is
      labelled gpu-enabled=true but no container asks for a GPU; add nvidia.com/gpu to a container\'s resources.limits,
      or use another namespace') : '') : '').replace('\n', '\ngpu-label-needs-request: ')
  - name: namesAnyOf
    expression: variables.scheduledContainers.exists(container, variables.RESOURCE_FIELDS.exists(field,
      container.?resources[?field][?'nvidia.com/gpu'].hasValue()))
  - name: units
    expression: >-
      [string(variables.podSpec.?resources.?requests[?'nvidia.com/gpu'].orValue(dyn('')))].map(gpu, isQuantity(gpu) ?
      [quantity(gpu).asApproximateFloat() * 0.99999999999999].map(requestsGpu, requestsGpu == requestsGpu && requestsGpu
      * requestsGpu < 1e+36 ? [[int(requestsGpu) + int(quantity(gpu).sub(int(requestsGpu)).asApproximateFloat() +
      double(sign(quantity(gpu))) * 0.9999999995), 9007199254740991].min(), -9007199254740991].max() :
      sign(quantity(gpu)) * 9007199254740991)[0] : dyn(null))[0]
  - name: gpuUnits
    expression: >-
      [string(variables.podSpec.?resources.?limits[?'nvidia.com/gpu'].orValue(dyn('')))].map(gpu, isQuantity(gpu) ?
      [quantity(gpu).asApproximateFloat() * 0.99999999999999].map(limitsGpu, limitsGpu == limitsGpu && limitsGpu *
      limitsGpu < 1e+36 ? [[int(limitsGpu) + int(quantity(gpu).sub(int(limitsGpu)).asApproximateFloat() +
      double(sign(quantity(gpu))) * 0.9999999995), 9007199254740991].min(), -9007199254740991].max() :
      sign(quantity(gpu)) * 9007199254740991)[0] : dyn(null))[0]
  - name: highest
    expression: |-
      ([0] +
      variables.scheduledContainers.map(container,
        [
          [0,
            int(
              [
                [string(container.?resources.?requests[?'nvidia.com/gpu'].orValue(dyn('')))].map(gpu,
                  isQuantity(gpu)
                    ? [quantity(gpu).asApproximateFloat() * 0.99999999999999].map(requestsGpu,
                      requestsGpu == requestsGpu && requestsGpu * requestsGpu < 1e+36
                        ? [
                          [
                            int(requestsGpu) +
                            int(
                              quantity(gpu).sub(int(requestsGpu)).asApproximateFloat() +
                              double(sign(quantity(gpu))) * 0.9999999995), 9007199254740991].min(), -9007199254740991].max()
                        : sign(quantity(gpu)) * 9007199254740991)[0]
                    : dyn(null))[0]].map(gpu, gpu != null ? gpu : 0)[0]),
            int(
              [
                [string(container.?resources.?limits[?'nvidia.com/gpu'].orValue(dyn('')))].map(gpu,
                  isQuantity(gpu)
                    ? [quantity(gpu).asApproximateFloat() * 0.99999999999999].map(limitsGpu,
                      limitsGpu == limitsGpu && limitsGpu * limitsGpu < 1e+36
                        ? [
                          [
                            int(limitsGpu) +
                            int(
                              quantity(gpu).sub(int(limitsGpu)).asApproximateFloat() +
                              double(sign(quantity(gpu))) * 0.9999999995), 9007199254740991].min(), -9007199254740991].max()
                        : sign(quantity(gpu)) * 9007199254740991)[0]
                    : dyn(null))[0]].map(gpu, gpu != null ? gpu : 0)[0])].max(), 9007199254740991].min())).max()
  - name: largest
    expression: |-
      variables.scheduledContainers.filter(container,
        [
          [0,
            int(
              [
                [string(container.?resources.?requests[?'nvidia.com/gpu'].orValue(dyn('')))].map(gpu,
                  isQuantity(gpu)
                    ? [quantity(gpu).asApproximateFloat() * 0.99999999999999].map(requestsGpu,
                      requestsGpu == requestsGpu && requestsGpu * requestsGpu < 1e+36
                        ? [
                          [
                            int(requestsGpu) +
                            int(
                              quantity(gpu).sub(int(requestsGpu)).asApproximateFloat() +
                              double(sign(quantity(gpu))) * 0.9999999995), 9007199254740991].min(), -9007199254740991].max()
                        : sign(quantity(gpu)) * 9007199254740991)[0]
                    : dyn(null))[0]].map(gpu, gpu != null ? gpu : 0)[0]),
            int(
              [
                [string(container.?resources.?limits[?'nvidia.com/gpu'].orValue(dyn('')))].map(gpu,
                  isQuantity(gpu)
                    ? [quantity(gpu).asApproximateFloat() * 0.99999999999999].map(limitsGpu,
                      limitsGpu == limitsGpu && limitsGpu * limitsGpu < 1e+36
                        ? [
                          [
                            int(limitsGpu) +
                            int(
                              quantity(gpu).sub(int(limitsGpu)).asApproximateFloat() +
                              double(sign(quantity(gpu))) * 0.9999999995), 9007199254740991].min(), -9007199254740991].max()
                        : sign(quantity(gpu)) * 9007199254740991)[0]
                    : dyn(null))[0]].map(gpu, gpu != null ? gpu : 0)[0])].max(), 9007199254740991].min() == variables.highest)[?0].orValue(null)
  - name: gpuHighest
    expression: string(variables.highest)
  - name: gpuMixedContainers
    expression: |-
      (variables.kind && variables.notAHarmlessUpdate
        ? (request.operation == 'UPDATE' && request.kind.kind == 'Pod' ? ''
          : variables.namesAnyOf &&
          0 >=
          [
            [dyn(0), variables.units != null ? variables.units : 0,
              variables.gpuUnits != null ? variables.gpuUnits : 0].map(unit, int(unit)).max(), 9007199254740991].min() &&
          variables.largest != null
            ? variables.scheduledContainers.map(container,
              [
                [
                  [0,
                    int(
                      [
                        [string(container.?resources.?requests[?'nvidia.com/gpu'].orValue(dyn('')))].map(gpu,
                          isQuantity(gpu)
                            ? [quantity(gpu).asApproximateFloat() * 0.99999999999999].map(requestsGpu,
                              requestsGpu == requestsGpu && requestsGpu * requestsGpu < 1e+36
                                ? [
                                  [
                                    int(requestsGpu) +
                                    int(
                                      quantity(gpu).sub(int(requestsGpu)).asApproximateFloat() +
                                      double(sign(quantity(gpu))) * 0.9999999995), 9007199254740991].min(),
                                  -9007199254740991].max()
                                : sign(quantity(gpu)) * 9007199254740991)[0]
                            : dyn(null))[0]].map(gpu, gpu != null ? gpu : 0)[0]),
                    int(
                      [
                        [string(container.?resources.?limits[?'nvidia.com/gpu'].orValue(dyn('')))].map(gpu,
                          isQuantity(gpu)
                            ? [quantity(gpu).asApproximateFloat() * 0.99999999999999].map(limitsGpu,
                              limitsGpu == limitsGpu && limitsGpu * limitsGpu < 1e+36
                                ? [
                                  [
                                    int(limitsGpu) +
                                    int(
                                      quantity(gpu).sub(int(limitsGpu)).asApproximateFloat() +
                                      double(sign(quantity(gpu))) * 0.9999999995), 9007199254740991].min(),
                                  -9007199254740991].max()
                                : sign(quantity(gpu)) * 9007199254740991)[0]
                            : dyn(null))[0]].map(gpu, gpu != null ? gpu : 0)[0])].max(), 9007199254740991].min()]
                .map(count,
                count != variables.highest
                  ? '\ncontainer "' + container.?name.orValue('') + '" asks for ' + string(count) +
                  ' nvidia.com/gpu but container "' + variables.largest.?name.orValue('') + '" asks for ' +
                  variables.gpuHighest + '; set the same number in both, or list "' + container.?name.orValue('') +
                  '" in the exemptContainers parameter'
                  : '')[0]).join()
          : '')
        : '').replace('\n', '\ngpu-mixed-containers: ')
  - name: container
    expression: |-
      variables.scheduledContainers.filter(container,
        variables.RESOURCE_FIELDS.exists(field,
          container.?resources[?field].orValue(dyn({})).exists(name,
            name.contains('/') && !name.contains('kubernetes.io/') && !name.startsWith('requests.') &&
            ('requests.' + name).matches(
              r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') &&
            !('requests.' + name).matches('^[^/]{254,}/') &&
            (name.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') ||
            name != 'nvidia.com/gpu' &&
            (name == 'alpha.kubernetes.io/nvidia-gpu' ||
            name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
            name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
            (name == 'nvidia.com/gpu' ||
            name != 'alpha.kubernetes.io/nvidia-gpu' &&
            (!name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') ||
            !name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
            0 <
            [0,
              int(
                [
                  [string(container.?resources.?requests[?name].orValue(dyn('')))].map(requests,
                    isQuantity(requests)
                      ? [quantity(requests).asApproximateFloat() * 0.99999999999999].map(resourcesRequests,
                        resourcesRequests == resourcesRequests && resourcesRequests * resourcesRequests < 1e+36
                          ? [
                            [
                              int(resourcesRequests) +
                              int(
                                quantity(requests).sub(int(resourcesRequests)).asApproximateFloat() +
                                double(sign(quantity(requests))) * 0.9999999995), 9007199254740991].min(),
                            -9007199254740991].max()
                          : sign(quantity(requests)) * 9007199254740991)[0]
                      : dyn(null))[0]].map(requests, requests != null ? requests : 0)[0]),
              int(
                [
                  [string(container.?resources.?limits[?name].orValue(dyn('')))].map(limits,
                    isQuantity(limits)
                      ? [quantity(limits).asApproximateFloat() * 0.99999999999999].map(resourcesLimits,
                        resourcesLimits == resourcesLimits && resourcesLimits * resourcesLimits < 1e+36
                          ? [
                            [
                              int(resourcesLimits) +
                              int(
                                quantity(limits).sub(int(resourcesLimits)).asApproximateFloat() +
                                double(sign(quantity(limits))) * 0.9999999995), 9007199254740991].min(),
                            -9007199254740991].max()
                          : sign(quantity(limits)) * 9007199254740991)[0]
                      : dyn(null))[0]].map(limits, limits != null ? limits : 0)[0])].max())))[?0].orValue(null)
  - name: gpuNamespaceEnabled
    expression: >-
      (variables.kind && variables.notAHarmlessUpdate ? (request.operation == 'UPDATE' && request.kind.kind == 'Pod' ?
      '' : dyn(namespaceObject) != null && !variables.labelsIsGpuEnabled && variables.container != null ? '\n' +
      ('container "' + variables.container.?name.orValue('') + '" asks for a GPU but namespace "' +
      variables.namespaceOf + '" is not labelled gpu-enabled=true; label the Namespace, or use one that has the label')
      : '') : '').replace('\n', '\ngpu-namespace-enabled: ')
  - name: nameDenials
    expression: |-
      (variables.podSpec.?initContainers.orValue([]) + variables.podSpec.?containers.orValue([]) +
      variables.podSpec.?ephemeralContainers.orValue([])).map(container,
        variables.RESOURCE_FIELDS.map(field,
          container.?resources[?field].orValue(dyn({})).map(name,
            name != 'nvidia.com/gpu' &&
            (name == 'alpha.kubernetes.io/nvidia-gpu' ||
            name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
            name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$')) &&
            (name.contains('/') && !name.contains('kubernetes.io/') && !name.startsWith('requests.') &&
            ('requests.' + name).matches(
              r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') &&
            !('requests.' + name).matches('^[^/]{254,}/') ||
            name.contains('kubernetes.io/') &&
            name.matches(
              r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') &&
            !name.matches('^[^/]{254,}/')),
            '\ncontainer "' + container.?name.orValue('') + '" asks for "' + name +
            '", and will stay Pending unless a Node offers that very name; write nvidia.com/gpu').join()).join()).join()
  - name: variants
    expression: >-
      [dyn({}), dyn({'ephemeralContainers': oldObject.?spec.?ephemeralContainers.orValue([])}),
      dyn({'ephemeralContainers': object.?spec.?ephemeralContainers.orValue([]).transformList(index, container, index >=
      oldObject.?spec.?ephemeralContainers.orValue([]).size(), container), 'initContainers': [], 'containers': []}),
      dyn({'ephemeralContainers': [], 'initContainers': [], 'containers': []})].map(change, [{'spec':
      dyn([dyn(object.spec.transformMap(specKey, spec, !(specKey in change), spec)), change] .transformMapEntry(_, spec,
      spec))}].map(spec, dyn([dyn(object.transformMap(key, item, !(key in spec), item)), dyn(spec)].transformMapEntry(_,
      spec, spec)))[0])
  - name: resourceDenials
    expression: |-
      variables.variants.map(variant,
        (variant.?spec.?initContainers.orValue([]) + variant.?spec.?containers.orValue([]) +
        variant.?spec.?ephemeralContainers.orValue([])).map(container,
          variables.RESOURCE_FIELDS.map(field,
            container.?resources[?field].orValue(dyn({})).map(name,
              name != 'nvidia.com/gpu' &&
              (name == 'alpha.kubernetes.io/nvidia-gpu' ||
              name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
              name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$')) &&
              (name.contains('/') && !name.contains('kubernetes.io/') && !name.startsWith('requests.') &&
              ('requests.' + name).matches(
                r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') &&
              !('requests.' + name).matches('^[^/]{254,}/') ||
              name.contains('kubernetes.io/') &&
              name.matches(
                r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') &&
              !name.matches('^[^/]{254,}/')),
              '\ncontainer "' + container.?name.orValue('') + '" asks for "' + name +
              '", and will stay Pending unless a Node offers that very name; write nvidia.com/gpu').join()).join()).join())
  - name: outcomes
    expression: variables.variants.transformList(variantIndex, _, variables.resourceDenials[variantIndex]).map(outcome,
      outcome.split('\n'))
  - name: gpuResourceTypo
    expression: >-
      (variables.kind && variables.notAHarmlessUpdate ? (request.operation == 'UPDATE' && request.kind.kind == 'Pod' ?
      (object.?spec.?ephemeralContainers.orValue([]).size() > oldObject.?spec.?ephemeralContainers.orValue([]).size() ?
      variables.outcomes[0].transformList(index, line, index != 0 && (!(line in variables.outcomes[1]) || line in
      variables.outcomes[2] && !(line in variables.outcomes[3]) || line.matches('^policy failed at ')), '\n' +
      line).join() : '') : variables.nameDenials) : '').replace('\n', '\ngpu-resource-typo: ')
  - name: metadataNotAHarmlessUpdate
    expression: request.operation != 'UPDATE' || sets.contains(object.metadata.?finalizers.orValue([]),
      oldObject.metadata.?finalizers.orValue([])) || !sets.contains(oldObject.metadata.?finalizers.orValue([]),
      object.metadata.?finalizers.orValue([])) || [object, oldObject].exists(one, one.exists(key, key != 'metadata' &&
      object[?key] != oldObject[?key]) || one.metadata.exists(key, !(key in ['finalizers', 'generation',
      'managedFields', 'resourceVersion']) && object.metadata[?key] != oldObject.metadata[?key]))
  - name: gpuTeamNamespace
    expression: >-
      (request.kind.kind == 'Namespace' && variables.metadataNotAHarmlessUpdate ?
      (object.?metadata.?annotations.?team.orValue('') == 'gpu' && object.?metadata.?labels[?'gpu-enabled'].orValue('')
      != 'true' ? '\nthe Namespace is annotated team=gpu but not labelled gpu-enabled=true; set gpu-enabled: "true" in
      metadata.labels' : '') : '').replace('\n', '\ngpu-team-namespace: ')
  - name: findings
    expression: >-
      [variables.gpuLabelNeedsRequest, variables.gpuMixedContainers, variables.gpuNamespaceEnabled,
      variables.gpuResourceTypo, variables.gpuTeamNamespace].join()
  - name: message
    expression: >-
      variables.findings == '' ? '' : [variables.findings.split('\n', 2 + 2000000 /
      variables.findings.size())].map(lines, lines.transformList(index, line, lines.indexOf(line) == index,
      line).join('\n').trim().replace('\n', ' | ')) .map(text, bytes(text).size() <= 5120 ? text : text.substring(0,
      [5109 + text.size() - bytes(text).size(), 1277].max()) + ' [and more]')[0].findAll(r'\P{Cc}+').join(' ')
  validations:
  - expression: variables.gpuLabelNeedsRequest == ''
    reason: Forbidden
    message: "gpu-label-needs-request: the request breaks gpu-label-needs-request"
    messageExpression: variables.message
  - expression: variables.gpuMixedContainers == ''
    reason: Forbidden
    message: "gpu-mixed-containers: the request breaks gpu-mixed-containers"
    messageExpression: variables.message
  - expression: variables.gpuNamespaceEnabled == ''
    reason: Forbidden
    message: "gpu-namespace-enabled: the request breaks gpu-namespace-enabled"
    messageExpression: variables.message
  - expression: variables.gpuResourceTypo == ''
    reason: Forbidden
    message: "gpu-resource-typo: the request breaks gpu-resource-typo"
    messageExpression: variables.message
  - expression: variables.gpuTeamNamespace == ''
    reason: Forbidden
    message: "gpu-team-namespace: the request breaks gpu-team-namespace"
    messageExpression: variables.message
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: gatewright-deny, labels: {app.kubernetes.io/managed-by: gatewright}}
spec: {policyName: gatewright-deny, validationActions: [Deny, Audit]}
