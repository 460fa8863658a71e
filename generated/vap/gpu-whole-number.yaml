# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-gpu-whole-number
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: GPUs are asked for in whole numbers, zero or more.
    source: policies-src/gpu/gpu-whole-number/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - ""
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - pods
          - pods/ephemeralcontainers
          - pods/resize
          - replicationcontrollers
      - apiGroups:
          - apps
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - daemonsets
          - deployments
          - replicasets
          - statefulsets
      - apiGroups:
          - batch
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - cronjobs
          - jobs
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: podTemplate
      expression: >-
        variables.kind == 'Pod' ? null : variables.kind == 'batch/CronJob' ?
        object.?spec.?jobTemplate.?spec.?template.orValue(dyn(null)) : object.?spec.?template.orValue(dyn(null))
    - name: pod
      expression: >-
        variables.kind == 'Pod' || object == null ? object : {'metadata': [{'name':
        object.?metadata.?name.orValue(dyn(null)), 'namespace':
        object.?metadata.?namespace.orValue(dyn(null))}].map(over,
        dyn([dyn((variables.podTemplate.?metadata.orValue(null) != null ? variables.podTemplate.metadata :
        {}).transformMap(key, value, !(key in over), value)), dyn(over)].transformMapEntry(index, part, part)))[0],
        'spec': variables.podTemplate.?spec.orValue(dyn(null))}
    - name: oldPodTemplate
      expression: >-
        variables.kind == 'Pod' ? null : variables.kind == 'batch/CronJob' ?
        oldObject.?spec.?jobTemplate.?spec.?template.orValue(dyn(null)) : oldObject.?spec.?template.orValue(dyn(null))
    - name: oldPod
      expression: >-
        variables.kind == 'Pod' || oldObject == null ? oldObject : {'metadata': [{'name':
        oldObject.?metadata.?name.orValue(dyn(null)), 'namespace':
        oldObject.?metadata.?namespace.orValue(dyn(null))}].map(over,
        dyn([dyn((variables.oldPodTemplate.?metadata.orValue(null) != null ? variables.oldPodTemplate.metadata :
        {}).transformMap(key, value, !(key in over), value)), dyn(over)].transformMapEntry(index, part, part)))[0],
        'spec': variables.oldPodTemplate.?spec.orValue(dyn(null))}
    - name: initContainers
      expression: >-
        variables.pod.?spec.?initContainers.orValue(null) != null ? variables.pod.spec.initContainers : []
    - name: containers
      expression: "variables.pod.?spec.?containers.orValue(null) != null ? variables.pod.spec.containers : []"
    - name: ephemeralContainers
      expression: >-
        variables.pod.?spec.?ephemeralContainers.orValue(null) != null ? variables.pod.spec.ephemeralContainers : []
    - name: allContainers
      expression: variables.initContainers + variables.containers + variables.ephemeralContainers
    - name: RESOURCE_FIELDS
      expression: "['limits', 'requests']"
    - name: denialsAtLine25
      expression: >-
        variables.allContainers.map(container, variables.RESOURCE_FIELDS.map(field,
        [container.?resources[?field].orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, key.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') || key != 'nvidia.com/gpu' && (key ==
        'alpha.kubernetes.io/nvidia-gpu' ||
        key.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
        key.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$')) ?
        (key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') && ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/') ?
        (![container.?resources[?field].orValue(dyn(null))[?key].orValue(dyn(null))].map(quantity,
        [[[string(quantity).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths != null && !(thousandths < 0) && (int(thousandths) % 1000 == 0 || thousandths ==
        9007199254740991))[0])[0] ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name :
        '') + '" sets ' + key + ' to "' +
        [container.?resources[?field].orValue(dyn(null))[?key].orValue(dyn(null))].map(shown, type(shown) == string ?
        shown : [string(double(shown) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0])[0] + '";
        write a whole number, zero or more, such as 1') : '') : '') : '').join()).join()).join()
    - name: variants
      expression: >-
        [{}, {'ephemeralContainers': variables.oldPod.?spec.?ephemeralContainers.orValue(null) != null ?
        variables.oldPod.spec.ephemeralContainers : []}, {'ephemeralContainers':
        dyn([(variables.oldPod.?spec.?ephemeralContainers.orValue(null) != null ?
        variables.oldPod.spec.ephemeralContainers : []).size()].map(earlier,
        (variables.pod.?spec.?ephemeralContainers.orValue(null) != null ? variables.pod.spec.ephemeralContainers :
        []).transformList(index, container, index >= earlier, container))[0]), 'initContainers': dyn([]), 'containers':
        dyn([])}, {'ephemeralContainers': dyn([]), 'initContainers': dyn([]), 'containers': dyn([])}].map(change,
        [{'spec': dyn([dyn(variables.pod.spec.transformMap(key, value, !(key in change), value)),
        dyn(change)].transformMapEntry(index, part, part))}].map(over, dyn([dyn(variables.pod.transformMap(key, value,
        !(key in over), value)), dyn(over)].transformMapEntry(index, part, part)))[0])
    - name: denialsOfEachAtLine25
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        variables.RESOURCE_FIELDS.map(field, [container.?resources[?field].orValue(dyn(null))].map(holder, holder ==
        null ? [] : holder.map(key, key))[0].map(key, key.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') || key !=
        'nvidia.com/gpu' && (key == 'alpha.kubernetes.io/nvidia-gpu' ||
        key.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
        key.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$')) ?
        (key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') && ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/') ?
        (![container.?resources[?field].orValue(dyn(null))[?key].orValue(dyn(null))].map(quantity,
        [[[string(quantity).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths != null && !(thousandths < 0) && (int(thousandths) % 1000 == 0 || thousandths ==
        9007199254740991))[0])[0] ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name :
        '') + '" sets ' + key + ' to "' +
        [container.?resources[?field].orValue(dyn(null))[?key].orValue(dyn(null))].map(shown, type(shown) == string ?
        shown : [string(double(shown) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0])[0] + '";
        write a whole number, zero or more, such as 1') : '') : '') : '').join()).join()).join())
    - name: outcomes
      expression: >-
        variables.variants.transformList(index, unused, variables.denialsOfEachAtLine25[index]).map(outcome,
        outcome.split('\n'))
    - name: addedByEphemeralContainers
      expression: >-
        variables.outcomes[0].transformList(index, line, index != 0 && !(line in variables.outcomes[1] && (!(line in
        variables.outcomes[2]) || line in variables.outcomes[3]) && !line.matches('^policy failed at ')), '\n' +
        line).join()
    - name: onlyRemovesFinalizers
      expression: >-
        request.operation == 'UPDATE' && (oldObject.?metadata.?finalizers.orValue(null) != null ?
        oldObject.metadata.finalizers : []).exists(old, !(old in (object.?metadata.?finalizers.orValue(null) != null ?
        object.metadata.finalizers : []))) && (object.?metadata.?finalizers.orValue(null) != null ?
        object.metadata.finalizers : []).all(kept, kept in (oldObject.?metadata.?finalizers.orValue(null) != null ?
        oldObject.metadata.finalizers : [])) && [dyn(object.transformMap(key, value, !(key == 'metadata'), value)),
        dyn(object.metadata.transformMap(key, value, !(key in ['finalizers', 'generation', 'managedFields',
        'resourceVersion']), value))] == [dyn(oldObject.transformMap(key, value, !(key == 'metadata'), value)),
        dyn(oldObject.metadata.transformMap(key, value, !(key in ['finalizers', 'generation', 'managedFields',
        'resourceVersion']), value))]
    - name: findings
      expression: >-
        !variables.onlyRemovesFinalizers ? (request.operation == 'UPDATE' && variables.kind == 'Pod' ?
        ((variables.pod.?spec.?ephemeralContainers.orValue(null) != null ? variables.pod.spec.ephemeralContainers :
        []).size() > (variables.oldPod.?spec.?ephemeralContainers.orValue(null) != null ?
        variables.oldPod.spec.ephemeralContainers : []).size() ? variables.addedByEphemeralContainers : '') :
        variables.denialsAtLine25) : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks gpu-whole-number
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-gpu-whole-number
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-gpu-whole-number
  validationActions:
    - Deny
    - Audit
