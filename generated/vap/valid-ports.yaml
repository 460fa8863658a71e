# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-ports
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: Container ports have valid numbers and names, and no two take the same port of the node.
    source: policies-src/validation/valid-ports/policy.ts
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
    - name: scheduledContainers
      expression: variables.initContainers + variables.containers
    - name: denialsAtLine18
      expression: >-
        variables.scheduledContainers.map(container, [container.?ports.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, port, [[container.?ports.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?name.orValue(null) != null ? item.name : '')].map(values,
        dyn(values)[?int(i)].orValue(dyn(null)) != '' && [dyn(values.transformList(i2, item, item ==
        [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": ports' + '[' + string(int(i)) + '].name "' +
        [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is used twice; change
        or remove one') : '')[0]).join()).join()
    - name: denialsAtLine22
      expression: >-
        variables.scheduledContainers.map(container, [container.?ports.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, port, port.?name.orValue(dyn(null)) != '' ? (port.?name.orValue(null) != null ?
        [port.name.size() + port.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 15 &&
        port.name.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') && port.name.matches('[a-z]') ? dyn(null) : 'is not a port name;
        use 1 to 15 lower-case letters, digits and single inner "-", with at least one letter'].map(error, error != null
        ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": ports' + '[' +
        string(int(i)) + ']' + '.name "' + port.name + '" ' + error) : '')[0] : '') : '').join()).join()
    - name: denialsAtLine222
      expression: >-
        variables.scheduledContainers.map(container, [container.?ports.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, port, (port.?containerPort.orValue(null) != null ? port.containerPort : 0) != 0
        ? [[port.?containerPort.orValue(null) != null ? port.containerPort : 0].map(port2, 1 <= port2 && port2 <= 65535
        ? dyn(null) : 'is not a port number; use 1 to 65535')[0]].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": ports' + '[' + string(int(i)) + ']' +
        '.containerPort ' + string(int(port.?containerPort.orValue(null) != null ? port.containerPort : 0)) + ' ' +
        error) : '')[0] : '').join()).join()
    - name: hostNetwork
      expression: variables.pod.?spec.?hostNetwork.orValue(null) != null && variables.pod.spec.hostNetwork
    - name: denialsAtLine223
      expression: >-
        variables.scheduledContainers.map(container, [container.?ports.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, port, !((port.?hostPort.orValue(null) != null ? port.hostPort : 0) == 0 ||
        variables.hostNetwork && port.hostPort == (port.?containerPort.orValue(null) != null ? port.containerPort : 0))
        ? [1 <= port.hostPort && port.hostPort <= 65535 ? dyn(null) : 'is not a port number; use 1 to 65535'].map(error,
        error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '":
        ports' + '[' + string(int(i)) + ']' + '.hostPort ' + string(int(port.hostPort)) + ' ' + error) : '')[0] :
        '').join()).join()
    - name: denialsAtLine59
      expression: >-
        [variables.pod.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(container, [container.?ports.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, port, [[container.?ports.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(port2, [(port2.?hostPort.orValue(null) != null ? port2.hostPort : 0) == 0 && variables.hostNetwork ?
        (port2.?containerPort.orValue(null) != null ? port2.containerPort : 0) : port2.?hostPort.orValue(null) != null ?
        port2.hostPort : 0].map(number, number == 0 ? '' : ((port2.?hostIP.orValue(null) != null ? port2.hostIP : '') !=
        '' ? port2.hostIP + ':' : '') + string(int(number)) + '/' + ((port2.?protocol.orValue(null) != null ?
        port2.protocol : '') != '' ? port2.protocol : 'TCP'))[0])].map(addresses,
        dyn(addresses)[?int(i)].orValue(dyn(null)) != '' && [dyn(addresses.transformList(i2, item, item ==
        [dyn(addresses)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('two ports take ' +
        [dyn(addresses)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + ' on the node; change
        or remove one') : '')[0]).join()).join()
    - name: ports
      expression: >-
        [[variables.pod.?spec.?containers.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(container,
        [container.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item, item != null ? item :
        {}))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier, items2, earlier < part
        ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item, {start + index:
        item})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0]
    - name: addresses
      expression: >-
        variables.ports.map(port2, [(port2.?hostPort.orValue(null) != null ? port2.hostPort : 0) == 0 &&
        variables.hostNetwork ? (port2.?containerPort.orValue(null) != null ? port2.containerPort : 0) :
        port2.?hostPort.orValue(null) != null ? port2.hostPort : 0].map(number, number == 0 ? '' :
        ((port2.?hostIP.orValue(null) != null ? port2.hostIP : '') != '' ? port2.hostIP + ':' : '') +
        string(int(number)) + '/' + ((port2.?protocol.orValue(null) != null ? port2.protocol : '') != '' ?
        port2.protocol : 'TCP'))[0])
    - name: denialsAtLine592
      expression: >-
        variables.ports.transformList(i, port, [dyn(variables.addresses)[?i].orValue(dyn(null))].map(value, value != ''
        && [dyn(variables.addresses.transformList(i2, addresse, addresse == (value != null ? value : ''),
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i)[0] ? '\n' + ('two ports take ' +
        [dyn(variables.addresses)[?i].orValue(dyn(null))].map(given, given != null ? given : '')[0] + ' on the node;
        change or remove one') : '').join()
    - name: denialsAtLine46
      expression: >-
        variables.ports.map(port, variables.hostNetwork ? ((port.?hostPort.orValue(null) != null ? port.hostPort : 0) !=
        0 ? (port.hostPort != (port.?containerPort.orValue(null) != null ? port.containerPort : 0) ? '\n' + ('hostPort '
        + string(int(port.hostPort)) + ' differs from containerPort ' + string(int(port.?containerPort.orValue(null) !=
        null ? port.containerPort : 0)) + ', which hostNetwork rules out; make them equal, or remove hostPort') : '') :
        '') : '').join()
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
    - name: denialsOfEachAtLine18
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        [container.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        [[container.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?name.orValue(null) != null ? item.name : '')].map(values, dyn(values)[?int(i)].orValue(dyn(null)) != '' &&
        [dyn(values.transformList(i2, item, item == [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ?
        given : '')[0], i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('container
        "' + (container.?name.orValue(null) != null ? container.name : '') + '": ports' + '[' + string(int(i)) + '].name
        "' + [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is used twice;
        change or remove one') : '')[0]).join()).join())
    - name: denialsOfEachAtLine22
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        [container.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        port.?name.orValue(dyn(null)) != '' ? (port.?name.orValue(null) != null ? [port.name.size() +
        port.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 15 && port.name.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') &&
        port.name.matches('[a-z]') ? dyn(null) : 'is not a port name; use 1 to 15 lower-case letters, digits and single
        inner "-", with at least one letter'].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": ports' + '[' + string(int(i)) + ']' + '.name
        "' + port.name + '" ' + error) : '')[0] : '') : '').join()).join())
    - name: denialsOfEachAtLine222
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        [container.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        (port.?containerPort.orValue(null) != null ? port.containerPort : 0) != 0 ? [[port.?containerPort.orValue(null)
        != null ? port.containerPort : 0].map(port2, 1 <= port2 && port2 <= 65535 ? dyn(null) : 'is not a port number;
        use 1 to 65535')[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": ports' + '[' + string(int(i)) + ']' + '.containerPort ' +
        string(int(port.?containerPort.orValue(null) != null ? port.containerPort : 0)) + ' ' + error) : '')[0] :
        '').join()).join())
    - name: denialsOfEachAtLine223
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        [container.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        !((port.?hostPort.orValue(null) != null ? port.hostPort : 0) == 0 || one.?spec.?hostNetwork.orValue(null) !=
        null && one.spec.hostNetwork && port.hostPort == (port.?containerPort.orValue(null) != null ? port.containerPort
        : 0)) ? [1 <= port.hostPort && port.hostPort <= 65535 ? dyn(null) : 'is not a port number; use 1 to
        65535'].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": ports' + '[' + string(int(i)) + ']' + '.hostPort ' + string(int(port.hostPort)) + ' '
        + error) : '')[0] : '').join()).join())
    - name: denialsOfEachAtLine59
      expression: >-
        variables.variants.map(one, [one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(container, [container.?ports.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, port, [[container.?ports.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(port2, [one.?spec.?hostNetwork.orValue(null) != null && one.spec.hostNetwork].map(hostNetwork,
        [(port2.?hostPort.orValue(null) != null ? port2.hostPort : 0) == 0 && hostNetwork ?
        (port2.?containerPort.orValue(null) != null ? port2.containerPort : 0) : port2.?hostPort.orValue(null) != null ?
        port2.hostPort : 0].map(number, number == 0 ? '' : ((port2.?hostIP.orValue(null) != null ? port2.hostIP : '') !=
        '' ? port2.hostIP + ':' : '') + string(int(number)) + '/' + ((port2.?protocol.orValue(null) != null ?
        port2.protocol : '') != '' ? port2.protocol : 'TCP'))[0])[0])].map(addresses,
        dyn(addresses)[?int(i)].orValue(dyn(null)) != '' && [dyn(addresses.transformList(i2, item, item ==
        [dyn(addresses)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('two ports take ' +
        [dyn(addresses)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + ' on the node; change
        or remove one') : '')[0]).join()).join())
    - name: denialsOfEachAtLine592
      expression: >-
        variables.variants.map(one, [[[one.?spec.?containers.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(container, [container.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item != null ? item : {}))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier,
        items2, earlier < part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item, {start +
        index: item})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0]].map(ports, ports.transformList(i, port, [ports.map(port2,
        [one.?spec.?hostNetwork.orValue(null) != null && one.spec.hostNetwork].map(hostNetwork,
        [(port2.?hostPort.orValue(null) != null ? port2.hostPort : 0) == 0 && hostNetwork ?
        (port2.?containerPort.orValue(null) != null ? port2.containerPort : 0) : port2.?hostPort.orValue(null) != null ?
        port2.hostPort : 0].map(number, number == 0 ? '' : ((port2.?hostIP.orValue(null) != null ? port2.hostIP : '') !=
        '' ? port2.hostIP + ':' : '') + string(int(number)) + '/' + ((port2.?protocol.orValue(null) != null ?
        port2.protocol : '') != '' ? port2.protocol : 'TCP'))[0])[0])].map(addresses,
        [dyn(addresses)[?i].orValue(dyn(null))].map(value, value != '' && [dyn(addresses.transformList(i2, addresse,
        addresse == (value != null ? value : ''), i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0]
        < i)[0])[0] ? '\n' + ('two ports take ' + [dyn(ports.map(port2, [one.?spec.?hostNetwork.orValue(null) != null &&
        one.spec.hostNetwork].map(hostNetwork, [(port2.?hostPort.orValue(null) != null ? port2.hostPort : 0) == 0 &&
        hostNetwork ? (port2.?containerPort.orValue(null) != null ? port2.containerPort : 0) :
        port2.?hostPort.orValue(null) != null ? port2.hostPort : 0].map(number, number == 0 ? '' :
        ((port2.?hostIP.orValue(null) != null ? port2.hostIP : '') != '' ? port2.hostIP + ':' : '') +
        string(int(number)) + '/' + ((port2.?protocol.orValue(null) != null ? port2.protocol : '') != '' ?
        port2.protocol : 'TCP'))[0])[0]))[?i].orValue(dyn(null))].map(given, given != null ? given : '')[0] + ' on the
        node; change or remove one') : '').join())[0])
    - name: denialsOfEachAtLine46
      expression: >-
        variables.variants.map(one, [[one.?spec.?containers.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(container, [container.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item != null ? item : {}))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier,
        items2, earlier < part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item, {start +
        index: item})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0].map(port, one.?spec.?hostNetwork.orValue(null) != null && one.spec.hostNetwork ?
        ((port.?hostPort.orValue(null) != null ? port.hostPort : 0) != 0 ? (port.hostPort !=
        (port.?containerPort.orValue(null) != null ? port.containerPort : 0) ? '\n' + ('hostPort ' +
        string(int(port.hostPort)) + ' differs from containerPort ' + string(int(port.?containerPort.orValue(null) !=
        null ? port.containerPort : 0)) + ', which hostNetwork rules out; make them equal, or remove hostPort') : '') :
        '') : '').join())
    - name: outcomes
      expression: >-
        variables.variants.transformList(index, unused, variables.denialsOfEachAtLine18[index] +
        variables.denialsOfEachAtLine22[index] + variables.denialsOfEachAtLine222[index] +
        variables.denialsOfEachAtLine223[index] + variables.denialsOfEachAtLine59[index] +
        variables.denialsOfEachAtLine592[index] + variables.denialsOfEachAtLine46[index]).map(outcome,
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
        variables.denialsAtLine18 + variables.denialsAtLine22 + variables.denialsAtLine222 + variables.denialsAtLine223
        + variables.denialsAtLine59 + variables.denialsAtLine592 + variables.denialsAtLine46) : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-ports
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-ports
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-ports
  validationActions:
    - Deny
    - Audit
