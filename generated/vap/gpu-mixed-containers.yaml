# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-gpu-mixed-containers
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: All containers of a Pod, init containers included, ask for the same number of GPUs.
    source: policies-src/gpu/gpu-mixed-containers/policy.ts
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
    - name: parameters
      expression: "dyn({'resources': dyn(['nvidia.com/gpu']), 'exemptContainers': dyn([])})"
    - name: items
      expression: >-
        variables.parameters.resources.map(resource, [dyn(0),
        [[variables.pod.?spec.?resources.?requests.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount, amount
        == null ? null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0],
        [[variables.pod.?spec.?resources.?limits.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount, amount ==
        null ? null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0]].map(item, int(item)).max())
    - name: gpuCount
      expression: "[([0] + variables.items.map(item, item)).sum(), 9007199254740991].min()"
    - name: holds
      expression: 0 < variables.gpuCount
    - name: holds2
      expression: "!variables.holds"
    - name: initContainers
      expression: >-
        variables.pod.?spec.?initContainers.orValue(null) != null ? variables.pod.spec.initContainers : []
    - name: containers
      expression: "variables.pod.?spec.?containers.orValue(null) != null ? variables.pod.spec.containers : []"
    - name: scheduledContainers
      expression: variables.initContainers + variables.containers
    - name: containers2
      expression: >-
        variables.scheduledContainers.filter(Container, !((Container.?name.orValue(null) != null ? Container.name : '')
        in variables.parameters.exemptContainers))
    - name: items2
      expression: >-
        variables.containers2.map(container2, [container2.?resources.orValue(dyn(null))].map(requirements,
        [variables.parameters.resources.map(resource, [dyn(0),
        [[requirements.?requests.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount, amount == null ? null :
        [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0], [[requirements.?limits.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount,
        amount == null ? null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0]].map(item, int(item)).max())].map(counts, [([0] + counts.map(item, item)).sum(),
        9007199254740991].min())[0])[0])
    - name: items3
      expression: "[0] + variables.items2"
    - name: highest
      expression: variables.items3.max()
    - name: items4
      expression: >-
        variables.containers2.filter(container, [container.?resources.orValue(dyn(null))].map(requirements,
        [variables.parameters.resources.map(resource, [dyn(0),
        [[requirements.?requests.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount, amount == null ? null :
        [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0], [[requirements.?limits.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount,
        amount == null ? null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0]].map(item, int(item)).max())].map(counts, [([0] + counts.map(item, item)).sum(),
        9007199254740991].min())[0])[0] == variables.highest)
    - name: largest
      expression: dyn(variables.items4)[?0].orValue(dyn(null))
    - name: holds3
      expression: variables.largest == null
    - name: holds4
      expression: "!variables.holds3"
    - name: name
      expression: "variables.largest.?name.orValue(null) != null ? variables.largest.name : ''"
    - name: value
      expression: string(variables.highest)
    - name: denialsAtLine37
      expression: >-
        variables.holds2 ? (variables.holds4 ? variables.containers2.map(container,
        [[container.?resources.orValue(dyn(null))].map(requirements, [variables.parameters.resources.map(resource,
        [dyn(0), [[requirements.?requests.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount, amount == null ?
        null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0], [[requirements.?limits.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount,
        amount == null ? null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0]].map(item, int(item)).max())].map(counts, [([0] + counts.map(item, item)).sum(),
        9007199254740991].min())[0])[0]].map(count, count != variables.highest ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '" asks for ' + string(count) + ' ' +
        variables.parameters.resources.join(' or ') + ' but container "' + variables.name + '" asks for ' +
        variables.value + '; set the same number in both, or list "' + (container.?name.orValue(null) != null ?
        container.name : '') + '" in the exemptContainers parameter') : '')[0]).join() : '') : ''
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
    - name: denialsOfEachAtLine37
      expression: >-
        variables.variants.map(one, !(0 < [variables.parameters.resources.map(resource, [dyn(0),
        [[one.?spec.?resources.?requests.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount, amount == null ?
        null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0],
        [[one.?spec.?resources.?limits.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount, amount == null ?
        null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0]].map(item, int(item)).max())].map(counts, [([0] + counts.map(item, item)).sum(),
        9007199254740991].min())[0]) ? [((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers :
        []) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).filter(Container,
        !((Container.?name.orValue(null) != null ? Container.name : '') in
        variables.parameters.exemptContainers))].map(containers, [dyn(containers.filter(container,
        [container.?resources.orValue(dyn(null))].map(requirements, [variables.parameters.resources.map(resource,
        [dyn(0), [[requirements.?requests.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount, amount == null ?
        null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0], [[requirements.?limits.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount,
        amount == null ? null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0]].map(item, int(item)).max())].map(counts, [([0] + counts.map(item, item)).sum(),
        9007199254740991].min())[0])[0] == ([0] + containers.map(container2,
        [container2.?resources.orValue(dyn(null))].map(requirements, [variables.parameters.resources.map(resource,
        [dyn(0), [[requirements.?requests.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount, amount == null ?
        null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0], [[requirements.?limits.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount,
        amount == null ? null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0]].map(item, int(item)).max())].map(counts, [([0] + counts.map(item, item)).sum(),
        9007199254740991].min())[0])[0])).max()))[?0].orValue(dyn(null))].map(largest, largest != null ?
        containers.map(container, [[container.?resources.orValue(dyn(null))].map(requirements,
        [variables.parameters.resources.map(resource, [dyn(0),
        [[requirements.?requests.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount, amount == null ? null :
        [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0], [[requirements.?limits.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount,
        amount == null ? null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0]].map(item, int(item)).max())].map(counts, [([0] + counts.map(item, item)).sum(),
        9007199254740991].min())[0])[0]].map(count, [([0] + containers.map(container2,
        [container2.?resources.orValue(dyn(null))].map(requirements, [variables.parameters.resources.map(resource,
        [dyn(0), [[requirements.?requests.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount, amount == null ?
        null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0], [[requirements.?limits.orValue(dyn(null))[?resource].orValue(dyn(null))].map(amount,
        amount == null ? null : [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]].map(given, given !=
        null ? given : 0)[0]].map(item, int(item)).max())].map(counts, [([0] + counts.map(item, item)).sum(),
        9007199254740991].min())[0])[0])).max()].map(highest, count != highest ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '" asks for ' + string(count) + ' ' +
        variables.parameters.resources.join(' or ') + ' but container "' + (largest.?name.orValue(null) != null ?
        largest.name : '') + '" asks for ' + string(highest) + '; set the same number in both, or list "' +
        (container.?name.orValue(null) != null ? container.name : '') + '" in the exemptContainers parameter') :
        '')[0])[0]).join() : '')[0])[0] : '')
    - name: outcomes
      expression: >-
        variables.variants.transformList(index, unused, variables.denialsOfEachAtLine37[index]).map(outcome,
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
        variables.denialsAtLine37) : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks gpu-mixed-containers
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-gpu-mixed-containers
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-gpu-mixed-containers
  validationActions:
    - Deny
    - Audit
