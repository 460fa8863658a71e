# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-warn
  labels: {app.kubernetes.io/managed-by: gatewright}
  annotations: {description: "Links container-limits, no-latest-image."}
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - {apiGroups: ["", apps, batch], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: [pods,
        replicationcontrollers, daemonsets, deployments, replicasets, statefulsets, cronjobs, jobs,
        pods/ephemeralcontainers, pods/resize]}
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
  - name: oldPod
    expression: >-
      oldObject == null ? null : oldObject.spec.?jobTemplate.orValue(oldObject).spec.?template.orValue(oldObject)
  - name: needed
    expression: >-
      ['cpu', 'memory'].filter(resource,
      [variables.podSpec.?resources.?limits[?resource].orValue(dyn(null))].all(quantity, 0 >= [quantity == null ? null :
      isQuantity(string(quantity)) ? [quantity(string(quantity)).asApproximateFloat() *
      999.99999999999].map(limitsQuantity, limitsQuantity == limitsQuantity && limitsQuantity * limitsQuantity < 1e+36 ?
      [[int(limitsQuantity) + int(quantity(string(quantity)).sub(quantity(string(int(limitsQuantity)) +
      'm')).asApproximateFloat() * 1000.0 + double(sign(quantity(string(quantity)))) * 0.9999999995),
      9007199254740991].min(), -9007199254740991].max() : sign(quantity(string(quantity))) * 9007199254740991)[0] :
      dyn(null)].map(quantity, quantity != null ? quantity : 0)[0]))
  - name: quantityDenials
    expression: >-
      (variables.podSpec.?initContainers.orValue([]) + variables.podSpec.?containers.orValue([])).map(container,
      variables.needed.map(each, [container.?resources.?limits[?each].orValue(dyn(null))].all(quantity, 0 >= [quantity
      == null ? null : isQuantity(string(quantity)) ? [quantity(string(quantity)).asApproximateFloat() *
      999.99999999999].map(limitsQuantity, limitsQuantity == limitsQuantity && limitsQuantity * limitsQuantity < 1e+36 ?
      [[int(limitsQuantity) + int(quantity(string(quantity)).sub(quantity(string(int(limitsQuantity)) +
      'm')).asApproximateFloat() * 1000.0 + double(sign(quantity(string(quantity)))) * 0.9999999995),
      9007199254740991].min(), -9007199254740991].max() : sign(quantity(string(quantity))) * 9007199254740991)[0] :
      dyn(null)].map(quantity, quantity != null ? quantity : 0)[0]), '\ncontainer "' + container.?name.orValue('') + '"
      has no ' + each + ' limit; set resources.limits.' + each + ' above zero').join()).join()
  - name: containerLimits
    expression: >-
      (variables.notAHarmlessUpdate ? (request.operation == 'UPDATE' && request.kind.kind == 'Pod' ? '' :
      variables.quantityDenials) : '').replace('\n', '\ncontainer-limits: ')
  - name: running
    expression: >-
      (request.kind.kind == 'Pod' ? variables.oldPod : null) != null ?
      variables.oldPod.?spec.?initContainers.orValue([]) + variables.oldPod.?spec.?containers.orValue([]) +
      variables.oldPod.?spec.?ephemeralContainers.orValue([]) : []
  - name: noLatestImage
    expression: |-
      (variables.notAHarmlessUpdate
        ? (variables.podSpec.?initContainers.orValue([]) + variables.podSpec.?containers.orValue([]) +
        variables.podSpec.?ephemeralContainers.orValue([])).map(container,
          container.?image.orValue('') != '' &&
          variables.running.all(each,
            each.?name.orValue('') != container.?name.orValue('') || each.?image.orValue(null) != container.image),
          [
            [container.image.split('@')[0]].map(tagged,
              [
                [
                  (tagged.matches('^(?:localhost|[^./:A-Z]*[.:A-Z][^/]*)/')
                    ? [[1, tagged.split('/').size()].min()].map(imageTagged,
                      tagged.split('/').transformList(taggedIndex, tagged, taggedIndex >= imageTagged, tagged))[0].join('/')
                    : tagged).split(':')[?1].orValue(dyn(null))].map(tagged, tagged != null ? tagged : '')[0]]
                .map(tagged,
                [[container.image.split('@')[?1].orValue(dyn(null))].map(image, image != null ? image : '')[0]]
                  .map(image, {'tag': (tagged == '' ? null : tagged), 'digest': (image == '' ? null : image)})[0])[0])[0]]
            .map(parseImage,
            parseImage.?digest.orValue(null) == null &&
            (parseImage.?tag.orValue(null) != null ? parseImage.?tag.orValue(null) : 'latest') == 'latest'
              ? '\nimage "' + container.image + '" of container "' + container.?name.orValue('') + '" ' +
              (parseImage.?tag.orValue(null) == null ? 'has no tag, which means latest' : 'has the tag latest') +
              '; name a version or a digest'
              : '')[0]).join()
        : '').replace('\n', '\nno-latest-image: ')
  validations:
  - expression: variables.containerLimits == ''
    reason: Forbidden
    message: "container-limits: the request breaks container-limits"
    messageExpression: >-
      variables.containerLimits == '' ? '' : [variables.containerLimits.split('\n', 2 + 2000000 /
      variables.containerLimits.size())].map(lines, lines.transformList(index, line, lines.indexOf(line) == index,
      line).join('\n').trim().replace('\n', ' | ')) .map(text, bytes(text).size() <= 5120 ? text : text.substring(0,
      [5109 + text.size() - bytes(text).size(), 1277].max()) + ' [and more]')[0].findAll(r'\P{Cc}+').join(' ')
  - expression: variables.noLatestImage == ''
    reason: Forbidden
    message: "no-latest-image: the request breaks no-latest-image"
    messageExpression: >-
      variables.noLatestImage == '' ? '' : [variables.noLatestImage.split('\n', 2 + 2000000 /
      variables.noLatestImage.size())].map(lines, lines.transformList(index, line, lines.indexOf(line) == index,
      line).join('\n').trim().replace('\n', ' | ')) .map(text, bytes(text).size() <= 5120 ? text : text.substring(0,
      [5109 + text.size() - bytes(text).size(), 1277].max()) + ' [and more]')[0].findAll(r'\P{Cc}+').join(' ')
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: gatewright-warn, labels: {app.kubernetes.io/managed-by: gatewright}}
spec: {policyName: gatewright-warn, validationActions: [Warn, Audit]}
