# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-deny-field-rules
  labels: {app.kubernetes.io/managed-by: gatewright}
  annotations: {description: "Links gpu-pod-level, gpu-request-limit, gpu-resource-name, gpu-whole-number."}
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
    - {apiGroups: ["", apps, batch], apiVersions: ["*"], operations: [CREATE, UPDATE], resources:
        [replicationcontrollers, daemonsets, deployments, replicasets, statefulsets, cronjobs, jobs]}
  variables:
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
  - name: podSpec
    expression: object.spec.?jobTemplate.orValue(object).spec.?template.orValue(object).spec
  - name: RESOURCE_FIELDS
    expression: "['limits', 'requests']"
  - name: nameDenials
    expression: variables.RESOURCE_FIELDS.map(field, variables.podSpec.?resources[?field].orValue(dyn({})).map(name,
      name.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') || name != 'nvidia.com/gpu' && (name ==
      'alpha.kubernetes.io/nvidia-gpu' ||
      name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
      name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$')),
      '\nPod-level resources.' + field + ' takes only cpu, memory and huge pages; remove ' + name + ' from it and ask
      for the GPU in the containers').join()).join()
  - name: gpuPodLevel
    expression: >-
      (variables.notAHarmlessUpdate ? (request.operation == 'UPDATE' && request.kind.kind == 'Pod' ? '' :
      variables.nameDenials) : '').replace('\n', '\ngpu-pod-level: ')
  - name: allContainers
    expression: variables.podSpec.?initContainers.orValue([]) + variables.podSpec.?containers.orValue([]) +
      variables.podSpec.?ephemeralContainers.orValue([])
  - name: limitDenials
    expression: >-
      variables.allContainers.map(container, container.?resources.?requests.orValue({}).map(key,
      (key.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') || key != 'nvidia.com/gpu' && (key ==
      'alpha.kubernetes.io/nvidia-gpu' ||
      key.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
      key.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
      key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') && ('requests.' +
      key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
      && !('requests.' + key).matches('^[^/]{254,}/') && !container.?resources.?limits[?key].hasValue(), '\ncontainer "'
      + container.?name.orValue('') + '" requests ' + key + ' without a limit; add "' + key + ': ' +
      string(container.resources.requests[key]) + '" to resources.limits').join()).join()
  - name: requestDenials
    expression: |-
      variables.allContainers.map(container,
        container.?resources.?requests.orValue({}).map(key,
          (key.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') ||
          key != 'nvidia.com/gpu' &&
          (key == 'alpha.kubernetes.io/nvidia-gpu' ||
          key.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
          key.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
          key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') &&
          ('requests.' + key).matches(
            r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') &&
          !('requests.' + key).matches('^[^/]{254,}/') && container.?resources.?limits[?key].hasValue() &&
          (isQuantity(string(container.resources.requests[key]))
            ? [quantity(string(container.resources.requests[key])).asApproximateFloat() * 999.99999999999]
              .map(requests,
              requests == requests && requests * requests < 1e+36
                ? [
                  [
                    int(requests) +
                    int(
                      quantity(string(container.resources.requests[key])).sub(quantity(string(int(requests)) + 'm')).asApproximateFloat() *
                      1000.0 + double(sign(quantity(string(container.resources.requests[key])))) * 0.9999999995),
                    9007199254740991].min(), -9007199254740991].max()
                : sign(quantity(string(container.resources.requests[key]))) * 9007199254740991)[0]
            : dyn(null)) !=
          (isQuantity(string(container.resources.limits[key]))
            ? [quantity(string(container.resources.limits[key])).asApproximateFloat() * 999.99999999999].map(limits,
              limits == limits && limits * limits < 1e+36
                ? [
                  [
                    int(limits) +
                    int(
                      quantity(string(container.resources.limits[key])).sub(quantity(string(int(limits)) + 'm')).asApproximateFloat() *
                      1000.0 + double(sign(quantity(string(container.resources.limits[key])))) * 0.9999999995),
                    9007199254740991].min(), -9007199254740991].max()
                : sign(quantity(string(container.resources.limits[key]))) * 9007199254740991)[0]
            : dyn(null)),
          '\ncontainer "' + container.?name.orValue('') + '" requests ' + string(container.resources.requests[key]) +
          ' ' + key + ' but its limit is ' + string(container.resources.limits[key]) +
          '; make them equal, or keep only the limit').join()).join()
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
          container.?resources.?requests.orValue({}).map(key,
            (key.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') ||
            key != 'nvidia.com/gpu' &&
            (key == 'alpha.kubernetes.io/nvidia-gpu' ||
            key.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
            key.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
            key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') &&
            ('requests.' + key).matches(
              r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') &&
            !('requests.' + key).matches('^[^/]{254,}/') && !container.?resources.?limits[?key].hasValue(),
            '\ncontainer "' + container.?name.orValue('') + '" requests ' + key + ' without a limit; add "' + key +
            ': ' + string(container.resources.requests[key]) + '" to resources.limits').join()).join())
  - name: containerDenials
    expression: |-
      variables.variants.map(variant,
        (variant.?spec.?initContainers.orValue([]) + variant.?spec.?containers.orValue([]) +
        variant.?spec.?ephemeralContainers.orValue([])).map(container,
          container.?resources.?requests.orValue({}).map(key,
            (key.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') ||
            key != 'nvidia.com/gpu' &&
            (key == 'alpha.kubernetes.io/nvidia-gpu' ||
            key.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
            key.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
            key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') &&
            ('requests.' + key).matches(
              r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') &&
            !('requests.' + key).matches('^[^/]{254,}/') && container.?resources.?limits[?key].hasValue() &&
            (isQuantity(string(container.resources.requests[key]))
              ? [quantity(string(container.resources.requests[key])).asApproximateFloat() * 999.99999999999]
                .map(requests,
                requests == requests && requests * requests < 1e+36
                  ? [
                    [
                      int(requests) +
                      int(
                        quantity(string(container.resources.requests[key])).sub(quantity(string(int(requests)) + 'm')).asApproximateFloat() *
                        1000.0 + double(sign(quantity(string(container.resources.requests[key])))) * 0.9999999995),
                      9007199254740991].min(), -9007199254740991].max()
                  : sign(quantity(string(container.resources.requests[key]))) * 9007199254740991)[0]
              : dyn(null)) !=
            (isQuantity(string(container.resources.limits[key]))
              ? [quantity(string(container.resources.limits[key])).asApproximateFloat() * 999.99999999999].map(limits,
                limits == limits && limits * limits < 1e+36
                  ? [
                    [
                      int(limits) +
                      int(
                        quantity(string(container.resources.limits[key])).sub(quantity(string(int(limits)) + 'm')).asApproximateFloat() *
                        1000.0 + double(sign(quantity(string(container.resources.limits[key])))) * 0.9999999995),
                      9007199254740991].min(), -9007199254740991].max()
                  : sign(quantity(string(container.resources.limits[key]))) * 9007199254740991)[0]
              : dyn(null)),
            '\ncontainer "' + container.?name.orValue('') + '" requests ' + string(container.resources.requests[key]) +
            ' ' + key + ' but its limit is ' + string(container.resources.limits[key]) +
            '; make them equal, or keep only the limit').join()).join())
  - name: outcomes
    expression: variables.variants.transformList(variantIndex, _, variables.resourceDenials[variantIndex] +
      variables.containerDenials[variantIndex]).map(outcome, outcome.split('\n'))
  - name: gpuRequestLimit
    expression: >-
      (variables.notAHarmlessUpdate ? (request.operation == 'UPDATE' && request.kind.kind == 'Pod' ?
      (object.?spec.?ephemeralContainers.orValue([]).size() > oldObject.?spec.?ephemeralContainers.orValue([]).size() ?
      variables.outcomes[0].transformList(index, line, index != 0 && (!(line in variables.outcomes[1]) || line in
      variables.outcomes[2] && !(line in variables.outcomes[3]) || line.matches('^policy failed at ')), '\n' +
      line).join() : '') : variables.limitDenials + variables.requestDenials) : '').replace('\n', '\ngpu-request-limit:
      ')
  - name: initContainerDenials
    expression: |-
      variables.allContainers.map(container,
        variables.RESOURCE_FIELDS.map(field,
          container.?resources[?field].orValue(dyn({})).map(name,
            (name.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') ||
            name != 'nvidia.com/gpu' &&
            (name == 'alpha.kubernetes.io/nvidia-gpu' ||
            name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
            name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
            (!name.contains('/') || name.contains('kubernetes.io/') || name.startsWith('requests.') ||
            !('requests.' + name).matches(
              r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') ||
            ('requests.' + name).matches('^[^/]{254,}/')) &&
            (!name.contains('kubernetes.io/') ||
            !name.matches(
              r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') ||
            name.matches('^[^/]{254,}/')),
            '\ncontainer "' + container.?name.orValue('') + '" asks for "' + name +
            '", which is not a valid resource name; write the vendor\'s name, such as nvidia.com/gpu, in both limits and requests').join()).join()).join()
  - name: specDenials
    expression: |-
      variables.variants.map(variant,
        (variant.?spec.?initContainers.orValue([]) + variant.?spec.?containers.orValue([]) +
        variant.?spec.?ephemeralContainers.orValue([])).map(container,
          variables.RESOURCE_FIELDS.map(field,
            container.?resources[?field].orValue(dyn({})).map(name,
              (name.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') ||
              name != 'nvidia.com/gpu' &&
              (name == 'alpha.kubernetes.io/nvidia-gpu' ||
              name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
              name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
              (!name.contains('/') || name.contains('kubernetes.io/') || name.startsWith('requests.') ||
              !('requests.' + name).matches(
                r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') ||
              ('requests.' + name).matches('^[^/]{254,}/')) &&
              (!name.contains('kubernetes.io/') ||
              !name.matches(
                r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') ||
              name.matches('^[^/]{254,}/')),
              '\ncontainer "' + container.?name.orValue('') + '" asks for "' + name +
              '", which is not a valid resource name; write the vendor\'s name, such as nvidia.com/gpu, in both limits and requests').join()).join()).join())
  - name: nameOutcomes
    expression: variables.variants.transformList(variantIndex, _, variables.specDenials[variantIndex]).map(outcome,
      outcome.split('\n'))
  - name: gpuResourceName
    expression: >-
      (variables.notAHarmlessUpdate ? (request.operation == 'UPDATE' && request.kind.kind == 'Pod' ?
      (object.?spec.?ephemeralContainers.orValue([]).size() > oldObject.?spec.?ephemeralContainers.orValue([]).size() ?
      variables.nameOutcomes[0].transformList(index, line, index != 0 && (!(line in variables.nameOutcomes[1]) || line
      in variables.nameOutcomes[2] && !(line in variables.nameOutcomes[3]) || line.matches('^policy failed at ')), '\n'
      + line).join() : '') : variables.initContainerDenials) : '').replace('\n', '\ngpu-resource-name: ')
  - name: thousandthDenials
    expression: |-
      variables.allContainers.map(container,
        variables.RESOURCE_FIELDS.map(field,
          container.?resources[?field].orValue(dyn({})).map(key,
            (key.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') ||
            key != 'nvidia.com/gpu' &&
            (key == 'alpha.kubernetes.io/nvidia-gpu' ||
            key.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
            key.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
            key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') &&
            ('requests.' + key).matches(
              r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') &&
            !('requests.' + key).matches('^[^/]{254,}/') &&
            [
              isQuantity(string(container.resources[field][key]))
                ? [quantity(string(container.resources[field][key])).asApproximateFloat() * 999.99999999999]
                  .map(resources,
                  resources == resources && resources * resources < 1e+36
                    ? [
                      [
                        int(resources) +
                        int(
                          quantity(string(container.resources[field][key])).sub(quantity(string(int(resources)) + 'm')).asApproximateFloat() *
                          1000.0 + double(sign(quantity(string(container.resources[field][key])))) * 0.9999999995),
                        9007199254740991].min(), -9007199254740991].max()
                    : sign(quantity(string(container.resources[field][key]))) * 9007199254740991)[0]
                : dyn(null)].all(thousandths,
              thousandths == null || thousandths < 0 ||
              int(thousandths) % 1000 != 0 && thousandths != 9007199254740991),
            '\ncontainer "' + container.?name.orValue('') + '" sets ' + key + ' to "' +
            string(container.resources[field][key]) + '"; write a whole number, zero or more, such as 1').join()).join()).join()
  - name: variantDenials
    expression: |-
      variables.variants.map(variant,
        (variant.?spec.?initContainers.orValue([]) + variant.?spec.?containers.orValue([]) +
        variant.?spec.?ephemeralContainers.orValue([])).map(container,
          variables.RESOURCE_FIELDS.map(field,
            container.?resources[?field].orValue(dyn({})).map(key,
              (key.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') ||
              key != 'nvidia.com/gpu' &&
              (key == 'alpha.kubernetes.io/nvidia-gpu' ||
              key.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
              key.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
              key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') &&
              ('requests.' + key).matches(
                r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$') &&
              !('requests.' + key).matches('^[^/]{254,}/') &&
              [
                isQuantity(string(container.resources[field][key]))
                  ? [quantity(string(container.resources[field][key])).asApproximateFloat() * 999.99999999999]
                    .map(resources,
                    resources == resources && resources * resources < 1e+36
                      ? [
                        [
                          int(resources) +
                          int(
                            quantity(string(container.resources[field][key])).sub(
                              quantity(string(int(resources)) + 'm')).asApproximateFloat() * 1000.0 +
                            double(sign(quantity(string(container.resources[field][key])))) * 0.9999999995),
                          9007199254740991].min(), -9007199254740991].max()
                      : sign(quantity(string(container.resources[field][key]))) * 9007199254740991)[0]
                  : dyn(null)].all(thousandths,
                thousandths == null || thousandths < 0 ||
                int(thousandths) % 1000 != 0 && thousandths != 9007199254740991),
              '\ncontainer "' + container.?name.orValue('') + '" sets ' + key + ' to "' +
              string(container.resources[field][key]) + '"; write a whole number, zero or more, such as 1').join()).join()).join())
  - name: thousandthsOutcomes
    expression: variables.variants.transformList(variantIndex, _, variables.variantDenials[variantIndex]).map(outcome,
      outcome.split('\n'))
  - name: gpuWholeNumber
    expression: >-
      (variables.notAHarmlessUpdate ? (request.operation == 'UPDATE' && request.kind.kind == 'Pod' ?
      (object.?spec.?ephemeralContainers.orValue([]).size() > oldObject.?spec.?ephemeralContainers.orValue([]).size() ?
      variables.thousandthsOutcomes[0].transformList(index, line, index != 0 && (!(line in
      variables.thousandthsOutcomes[1]) || line in variables.thousandthsOutcomes[2] && !(line in
      variables.thousandthsOutcomes[3]) || line.matches('^policy failed at ')), '\n' + line).join() : '') :
      variables.thousandthDenials) : '').replace('\n', '\ngpu-whole-number: ')
  - name: findings
    expression: >-
      [variables.gpuPodLevel, variables.gpuRequestLimit, variables.gpuResourceName, variables.gpuWholeNumber].join()
  - name: message
    expression: >-
      variables.findings == '' ? '' : [variables.findings.split('\n', 2 + 2000000 /
      variables.findings.size())].map(lines, lines.transformList(index, line, lines.indexOf(line) == index,
      line).join('\n').trim().replace('\n', ' | ')) .map(text, bytes(text).size() <= 5120 ? text : text.substring(0,
      [5109 + text.size() - bytes(text).size(), 1277].max()) + ' [and more]')[0].findAll(r'\P{Cc}+').join(' ')
  validations:
  - expression: variables.gpuPodLevel == ''
    reason: Forbidden
    message: "gpu-pod-level: the request breaks gpu-pod-level"
    messageExpression: variables.message
  - expression: variables.gpuRequestLimit == ''
    reason: Forbidden
    message: "gpu-request-limit: the request breaks gpu-request-limit"
    messageExpression: variables.message
  - expression: variables.gpuResourceName == ''
    reason: Forbidden
    message: "gpu-resource-name: the request breaks gpu-resource-name"
    messageExpression: variables.message
  - expression: variables.gpuWholeNumber == ''
    reason: Forbidden
    message: "gpu-whole-number: the request breaks gpu-whole-number"
    messageExpression: variables.message
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: gatewright-deny-field-rules, labels: {app.kubernetes.io/managed-by: gatewright}}
spec: {policyName: gatewright-deny-field-rules, validationActions: [Deny, Audit]}
