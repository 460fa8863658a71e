# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-gpu-namespace-enabled
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A GPU Pod runs in a namespace labelled gpu-enabled=true. A namespace that is not known is not checked.
    source: policies-src/gpu/gpu-namespace-enabled/policy.ts
spec:
  failurePolicy: Fail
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
    - name: knownNamespace
      expression: dyn(namespaceObject)
    - name: holds
      expression: variables.knownNamespace == null
    - name: holds2
      expression: "!variables.holds"
    - name: gpuenabled
      expression: variables.knownNamespace.?metadata.?labels[?'gpu-enabled'].orValue(dyn(null))
    - name: isGpuEnabled
      expression: variables.gpuenabled == 'true'
    - name: holds3
      expression: "!variables.isGpuEnabled"
    - name: initContainers
      expression: >-
        variables.pod.?spec.?initContainers.orValue(null) != null ? variables.pod.spec.initContainers : []
    - name: containers
      expression: "variables.pod.?spec.?containers.orValue(null) != null ? variables.pod.spec.containers : []"
    - name: scheduledContainers
      expression: variables.initContainers + variables.containers
    - name: items
      expression: >-
        variables.scheduledContainers.filter(Container, ([Container.?resources.?requests.orValue(dyn(null))].map(holder,
        holder == null ? [] : holder.map(key, key))[0] + [Container.?resources.?limits.orValue(dyn(null))].map(holder,
        holder == null ? [] : holder.map(key, key))[0]).exists(name,
        (name.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') || name != 'nvidia.com/gpu' && (name ==
        'alpha.kubernetes.io/nvidia-gpu' ||
        name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
        name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
        name.contains('/') && !name.contains('kubernetes.io/') && !name.startsWith('requests.') && ('requests.' +
        name).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + name).matches('^[^/]{254,}/') && !(name != 'nvidia.com/gpu' && (name ==
        'alpha.kubernetes.io/nvidia-gpu' ||
        name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
        name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) && 0 <
        [Container.?resources.orValue(dyn(null))].map(requirements, [dyn(0),
        [[requirements.?requests.orValue(dyn(null))[?name].orValue(dyn(null))].map(amount, amount == null ? null :
        [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0], [[requirements.?limits.orValue(dyn(null))[?name].orValue(dyn(null))].map(amount, amount ==
        null ? null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0]].map(item, int(item)).max())[0]))
    - name: container
      expression: dyn(variables.items)[?0].orValue(dyn(null))
    - name: holds4
      expression: variables.container == null
    - name: holds5
      expression: "!variables.holds4"
    - name: name
      expression: "variables.container.?name.orValue(null) != null ? variables.container.name : ''"
    - name: namespaceOf
      expression: >-
        (variables.pod.?metadata.?namespace.orValue(null) != null ? variables.pod.metadata.namespace : '') == '' ?
        'default' : variables.pod.?metadata.?namespace.orValue(null) != null ? variables.pod.metadata.namespace : ''
    - name: value
      expression: >-
        'container "' + variables.name + '" asks for a GPU but namespace "' + variables.namespaceOf + '" is not labelled
        gpu-enabled=true; label the Namespace, or use one that has the label'
    - name: denialsAtLine20
      expression: >-
        variables.holds2 ? (variables.holds3 ? (variables.holds5 ? '\n' + variables.value : '') : '') : ''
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
    - name: denialsOfEachAtLine20
      expression: >-
        variables.variants.map(one, [(one.?metadata.?namespace.orValue(null) != null ? one.metadata.namespace : '') ==
        '' ? 'default' : one.?metadata.?namespace.orValue(null) != null ? one.metadata.namespace : ''].map(namespaceOf,
        [dyn(namespaceObject)].map(knownNamespace, knownNamespace != null ?
        (!(knownNamespace.?metadata.?labels[?'gpu-enabled'].orValue(dyn(null)) == 'true') ?
        [dyn(((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).filter(Container,
        ([Container.?resources.?requests.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key, key))[0]
        + [Container.?resources.?limits.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0]).exists(name, (name.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') || name != 'nvidia.com/gpu' && (name
        == 'alpha.kubernetes.io/nvidia-gpu' ||
        name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
        name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
        name.contains('/') && !name.contains('kubernetes.io/') && !name.startsWith('requests.') && ('requests.' +
        name).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + name).matches('^[^/]{254,}/') && !(name != 'nvidia.com/gpu' && (name ==
        'alpha.kubernetes.io/nvidia-gpu' ||
        name.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
        name.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) && 0 <
        [Container.?resources.orValue(dyn(null))].map(requirements, [dyn(0),
        [[requirements.?requests.orValue(dyn(null))[?name].orValue(dyn(null))].map(amount, amount == null ? null :
        [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0], [[requirements.?limits.orValue(dyn(null))[?name].orValue(dyn(null))].map(amount, amount ==
        null ? null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0]].map(item, int(item)).max())[0])))[?0].orValue(dyn(null))].map(container, container != null
        ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '" asks for a GPU but
        namespace "' + namespaceOf + '" is not labelled gpu-enabled=true; label the Namespace, or use one that has the
        label') : '')[0] : '') : '')[0])[0])
    - name: outcomes
      expression: >-
        variables.variants.transformList(index, unused, variables.denialsOfEachAtLine20[index]).map(outcome,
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
        variables.denialsAtLine20) : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks gpu-namespace-enabled
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-gpu-namespace-enabled
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-gpu-namespace-enabled
  validationActions:
    - Deny
    - Audit
