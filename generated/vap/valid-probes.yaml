# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-probes
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      Each probe and lifecycle hook has one valid action, and sits on a container that keeps running.
    source: policies-src/validation/valid-probes/policy.ts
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
    - name: denialsAtLine72
      expression: >-
        [variables.pod.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(container, container.?restartPolicy.orValue(dyn(null)) != 'Always' ? ['livenessProbe',
        'readinessProbe', 'startupProbe', 'lifecycle'].map(key, container[?key].orValue(null) != null ? (key !=
        'lifecycle' || !(container.?lifecycle.?stopSignal.orValue(null) != null &&
        container.?lifecycle.?postStart.orValue(null) == null && container.?lifecycle.?preStop.orValue(null) == null) ?
        '\n' + ('init container "' + (container.?name.orValue(null) != null ? container.name : '') + '" cannot have a '
        + key + '; remove it, or make a sidecar with "restartPolicy: Always"') : '') : '').join() : '').join()
    - name: items
      expression: >-
        [variables.pod.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})
    - name: containers
      expression: "variables.pod.?spec.?containers.orValue(null) != null ? variables.pod.spec.containers : []"
    - name: items2
      expression: dyn(variables.items) + variables.containers
    - name: PROBES
      expression: "['livenessProbe', 'readinessProbe', 'startupProbe']"
    - name: choices
      expression: "['exec', 'httpGet', 'tcpSocket', 'grpc']"
    - name: denialsAtLine36
      expression: >-
        variables.items2.map(container, variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind':
        dyn(kind), 'probe': container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        (variables.choices.filter(key, probe.?probe[?key].orValue(null) != null).size() == 0 ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind + ' needs one of exec,
        httpGet, tcpSocket, grpc; add one') : '') : '').join()).join()
    - name: denialsAtLine37
      expression: >-
        variables.items2.map(container, variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind':
        dyn(kind), 'probe': container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        [variables.choices.filter(key, probe.?probe[?key].orValue(null) != null)].map(chosen, 1 < chosen.size() ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind + ' sets ' +
        chosen.join(' and ') + '; keep only one') : '')[0] : '').join()).join()
    - name: denialsAtLine99
      expression: >-
        variables.items2.map(container, variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind':
        dyn(kind), 'probe': container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        (probe.?probe.?exec.orValue(null) != null ? ((probe.?probe.?exec.?command.orValue(null) != null ?
        probe.probe.exec.command : []).size() == 0 ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": ' + probe.kind + '.exec has no command; add one') : '') : '') : '').join()).join()
    - name: denialsAtLine22
      expression: >-
        variables.items2.map(container, variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind':
        dyn(kind), 'probe': container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        [probe.?probe.?httpGet.orValue(null) == null ? null : probe.?probe.?httpGet.?port.orValue(null) != null ?
        probe.probe.httpGet.port : 0].map(value, value != null ? [!(type(value) == string) ? (1 <= value && value <=
        65535 ? dyn(null) : 'is not a port number; use 1 to 65535') : value.matches(r'^\d+$') ? 'is a string, so it is
        read as a port\'s name; remove the quotes' : value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        15 && value.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') && value.matches('[a-z]') ? dyn(null) : 'is not a port name;
        use 1 to 15 lower-case letters, digits and single inner "-", with at least one letter'].map(error, error != null
        ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind +
        '.httpGet' + '.port ' + (type(value) == string ? '"' + value + '"' : [string(double(value) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]) + ' ' + error) : '')[0] : '')[0] : '').join()).join()
    - name: denialsAtLine222
      expression: >-
        variables.items2.map(container, variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind':
        dyn(kind), 'probe': container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        [probe.?probe.?tcpSocket.orValue(null) == null ? null : probe.?probe.?tcpSocket.?port.orValue(null) != null ?
        probe.probe.tcpSocket.port : 0].map(value, value != null ? [!(type(value) == string) ? (1 <= value && value <=
        65535 ? dyn(null) : 'is not a port number; use 1 to 65535') : value.matches(r'^\d+$') ? 'is a string, so it is
        read as a port\'s name; remove the quotes' : value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        15 && value.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') && value.matches('[a-z]') ? dyn(null) : 'is not a port name;
        use 1 to 15 lower-case letters, digits and single inner "-", with at least one letter'].map(error, error != null
        ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind +
        '.tcpSocket' + '.port ' + (type(value) == string ? '"' + value + '"' : [string(double(value) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' ' + error) : '')[0] : '')[0] :
        '').join()).join()
    - name: denialsAtLine223
      expression: >-
        variables.items2.map(container, variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind':
        dyn(kind), 'probe': container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        [probe.?probe.?httpGet.?httpHeaders.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Header, (Header.?name.orValue(null) != null ? Header.name : '') != '' ?
        [(Header.?name.orValue(null) != null ? Header.name : '').matches(r'^[\-0-9A-Za-z]+$') ? dyn(null) : 'is not a
        header name; use letters, digits and "-"'].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind + '.httpGet.httpHeaders[' +
        string(int(i)) + ']' + '.name "' + (Header.?name.orValue(null) != null ? Header.name : '') + '" ' + error) :
        '')[0] : '').join() : '').join()).join()
    - name: denialsAtLine224
      expression: >-
        variables.items2.map(container, variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind':
        dyn(kind), 'probe': container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        (probe.?probe.?grpc.orValue(null) == null || (probe.?probe.?grpc.?port.orValue(null) != null ?
        probe.probe.grpc.port : 0) != 0 ? [probe.?probe.?grpc.orValue(null) == null ? null :
        probe.?probe.?grpc.?port.orValue(null) != null ? probe.probe.grpc.port : 0].map(value, value != null ? [1 <=
        value && value <= 65535 ? dyn(null) : 'is not a port number; use 1 to 65535'].map(error, error != null ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind + '.grpc' +
        '.port ' + string(int(value)) + ' ' + error) : '')[0] : '')[0] : '') : '').join()).join()
    - name: COUNTS
      expression: "['initialDelaySeconds', 'timeoutSeconds', 'periodSeconds', 'failureThreshold']"
    - name: denialsAtLine225
      expression: >-
        variables.items2.map(container, variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind':
        dyn(kind), 'probe': container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        variables.COUNTS.map(key, probe.?probe[?key].orValue(null) != null ? [[probe.probe[key]].map(count, count < 0 ?
        dyn('is negative; use 0 or more') : null)[0]].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind + '.' + key + ' ' +
        string(int(probe.probe[key])) + ' ' + error) : '')[0] : '').join() : '').join()).join()
    - name: denialsAtLine226
      expression: >-
        variables.items2.map(container, variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind':
        dyn(kind), 'probe': container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        (probe.?probe.?successThreshold.orValue(null) != null ? [1 < probe.probe.successThreshold && !(probe.kind ==
        'readinessProbe') ? 'is only for a readinessProbe; use 1' : probe.probe.successThreshold < 0 ? dyn('is negative;
        use 0 or more') : null].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) !=
        null ? container.name : '') + '": ' + probe.kind + '.successThreshold ' +
        string(int(probe.probe.successThreshold)) + ' ' + error) : '')[0] : '') : '').join()).join()
    - name: denialsAtLine227
      expression: >-
        variables.items2.map(container, variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind':
        dyn(kind), 'probe': container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        (probe.?probe.?terminationGracePeriodSeconds.orValue(null) != null ? [probe.kind == 'readinessProbe' ? 'is of no
        use, as this probe never ends a container; remove it' : probe.probe.terminationGracePeriodSeconds < 1 ? dyn('is
        too small; use 1 or more') : null].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind +
        '.terminationGracePeriodSeconds ' + string(int(probe.probe.terminationGracePeriodSeconds)) + ' ' + error) :
        '')[0] : '') : '').join()).join()
    - name: HOOKS
      expression: "['postStart', 'preStop']"
    - name: choices2
      expression: "['exec', 'httpGet', 'tcpSocket', 'sleep']"
    - name: denialsAtLine362
      expression: >-
        variables.items2.map(container, variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null,
        {'kind': dyn(kind), 'hook': container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null)
        != null ? (variables.choices2.filter(key, hook.?hook[?key].orValue(null) != null).size() == 0 ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": lifecycle.' + hook.kind + '
        needs one of exec, httpGet, tcpSocket, sleep; add one') : '') : '').join()).join()
    - name: denialsAtLine372
      expression: >-
        variables.items2.map(container, variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null,
        {'kind': dyn(kind), 'hook': container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null)
        != null ? [variables.choices2.filter(key, hook.?hook[?key].orValue(null) != null)].map(chosen, 1 < chosen.size()
        ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": lifecycle.' +
        hook.kind + ' sets ' + chosen.join(' and ') + '; keep only one') : '')[0] : '').join()).join()
    - name: denialsAtLine992
      expression: >-
        variables.items2.map(container, variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null,
        {'kind': dyn(kind), 'hook': container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null)
        != null ? (hook.?hook.?exec.orValue(null) != null ? ((hook.?hook.?exec.?command.orValue(null) != null ?
        hook.hook.exec.command : []).size() == 0 ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": lifecycle.' + hook.kind + '.exec has no command; add one') : '') : '') :
        '').join()).join()
    - name: denialsAtLine228
      expression: >-
        variables.items2.map(container, variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null,
        {'kind': dyn(kind), 'hook': container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null)
        != null ? [hook.?hook.?httpGet.orValue(null) == null ? null : hook.?hook.?httpGet.?port.orValue(null) != null ?
        hook.hook.httpGet.port : 0].map(value, value != null ? [!(type(value) == string) ? (1 <= value && value <= 65535
        ? dyn(null) : 'is not a port number; use 1 to 65535') : value.matches(r'^\d+$') ? 'is a string, so it is read as
        a port\'s name; remove the quotes' : value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 15 &&
        value.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') && value.matches('[a-z]') ? dyn(null) : 'is not a port name; use 1
        to 15 lower-case letters, digits and single inner "-", with at least one letter'].map(error, error != null ?
        '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": lifecycle.' +
        hook.kind + '.httpGet' + '.port ' + (type(value) == string ? '"' + value + '"' : [string(double(value) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' ' + error) : '')[0] : '')[0] :
        '').join()).join()
    - name: denialsAtLine229
      expression: >-
        variables.items2.map(container, variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null,
        {'kind': dyn(kind), 'hook': container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null)
        != null ? [hook.?hook.?tcpSocket.orValue(null) == null ? null : hook.?hook.?tcpSocket.?port.orValue(null) !=
        null ? hook.hook.tcpSocket.port : 0].map(value, value != null ? [!(type(value) == string) ? (1 <= value && value
        <= 65535 ? dyn(null) : 'is not a port number; use 1 to 65535') : value.matches(r'^\d+$') ? 'is a string, so it
        is read as a port\'s name; remove the quotes' : value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size()
        <= 15 && value.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') && value.matches('[a-z]') ? dyn(null) : 'is not a port
        name; use 1 to 15 lower-case letters, digits and single inner "-", with at least one letter'].map(error, error
        != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '":
        lifecycle.' + hook.kind + '.tcpSocket' + '.port ' + (type(value) == string ? '"' + value + '"' :
        [string(double(value) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' ' + error) : '')[0] : '')[0] :
        '').join()).join()
    - name: denialsAtLine2210
      expression: >-
        variables.items2.map(container, variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null,
        {'kind': dyn(kind), 'hook': container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null)
        != null ? [hook.?hook.?httpGet.?httpHeaders.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Header, (Header.?name.orValue(null) != null ? Header.name : '') != '' ?
        [(Header.?name.orValue(null) != null ? Header.name : '').matches(r'^[\-0-9A-Za-z]+$') ? dyn(null) : 'is not a
        header name; use letters, digits and "-"'].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": lifecycle.' + hook.kind +
        '.httpGet.httpHeaders[' + string(int(i)) + ']' + '.name "' + (Header.?name.orValue(null) != null ? Header.name :
        '') + '" ' + error) : '')[0] : '').join() : '').join()).join()
    - name: holds
      expression: >-
        [variables.pod.?spec.?terminationGracePeriodSeconds.orValue(dyn(null))].map(given, given != null ? given :
        30)[0] < 0
    - name: holds2
      expression: variables.holds && request.kind.kind == 'Pod'
    - name: gracePeriod
      expression: >-
        variables.holds2 ? 1 : [variables.pod.?spec.?terminationGracePeriodSeconds.orValue(dyn(null))].map(given, given
        != null ? given : 30)[0]
    - name: denialsAtLine2211
      expression: >-
        variables.items2.map(container, variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null,
        {'kind': dyn(kind), 'hook': container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null)
        != null ? [hook.?hook.?sleep.orValue(null) == null ? null : hook.?hook.?sleep.?seconds.orValue(null) != null ?
        hook.hook.sleep.seconds : 0].map(value, value != null ? [value <= variables.gracePeriod ? (value < 0 ? dyn('is
        negative; use 0 or more') : null) : 'is longer than the Pod\'s terminationGracePeriodSeconds of ' +
        string(int(variables.gracePeriod)) + '; sleep less, or raise that'].map(error, error != null ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": lifecycle.' + hook.kind +
        '.sleep' + '.seconds ' + string(int(value)) + ' ' + error) : '')[0] : '')[0] : '').join()).join()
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
    - name: denialsOfEachAtLine72
      expression: >-
        variables.variants.map(one, [one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(container, container.?restartPolicy.orValue(dyn(null)) != 'Always' ? ['livenessProbe',
        'readinessProbe', 'startupProbe', 'lifecycle'].map(key, container[?key].orValue(null) != null ? (key !=
        'lifecycle' || !(container.?lifecycle.?stopSignal.orValue(null) != null &&
        container.?lifecycle.?postStart.orValue(null) == null && container.?lifecycle.?preStop.orValue(null) == null) ?
        '\n' + ('init container "' + (container.?name.orValue(null) != null ? container.name : '') + '" cannot have a '
        + key + '; remove it, or make a sidecar with "restartPolicy: Always"') : '') : '').join() : '').join())
    - name: denialsOfEachAtLine36
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind': dyn(kind), 'probe':
        container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        (variables.choices.filter(key, probe.?probe[?key].orValue(null) != null).size() == 0 ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind + ' needs one of exec,
        httpGet, tcpSocket, grpc; add one') : '') : '').join()).join())
    - name: denialsOfEachAtLine37
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind': dyn(kind), 'probe':
        container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        [variables.choices.filter(key, probe.?probe[?key].orValue(null) != null)].map(chosen, 1 < chosen.size() ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind + ' sets ' +
        chosen.join(' and ') + '; keep only one') : '')[0] : '').join()).join())
    - name: denialsOfEachAtLine99
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind': dyn(kind), 'probe':
        container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        (probe.?probe.?exec.orValue(null) != null ? ((probe.?probe.?exec.?command.orValue(null) != null ?
        probe.probe.exec.command : []).size() == 0 ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": ' + probe.kind + '.exec has no command; add one') : '') : '') : '').join()).join())
    - name: denialsOfEachAtLine22
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind': dyn(kind), 'probe':
        container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        [probe.?probe.?httpGet.orValue(null) == null ? null : probe.?probe.?httpGet.?port.orValue(null) != null ?
        probe.probe.httpGet.port : 0].map(value, value != null ? [!(type(value) == string) ? (1 <= value && value <=
        65535 ? dyn(null) : 'is not a port number; use 1 to 65535') : value.matches(r'^\d+$') ? 'is a string, so it is
        read as a port\'s name; remove the quotes' : value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        15 && value.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') && value.matches('[a-z]') ? dyn(null) : 'is not a port name;
        use 1 to 15 lower-case letters, digits and single inner "-", with at least one letter'].map(error, error != null
        ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind +
        '.httpGet' + '.port ' + (type(value) == string ? '"' + value + '"' : [string(double(value) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]) + ' ' + error) : '')[0] : '')[0] : '').join()).join())
    - name: denialsOfEachAtLine222
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind': dyn(kind), 'probe':
        container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        [probe.?probe.?tcpSocket.orValue(null) == null ? null : probe.?probe.?tcpSocket.?port.orValue(null) != null ?
        probe.probe.tcpSocket.port : 0].map(value, value != null ? [!(type(value) == string) ? (1 <= value && value <=
        65535 ? dyn(null) : 'is not a port number; use 1 to 65535') : value.matches(r'^\d+$') ? 'is a string, so it is
        read as a port\'s name; remove the quotes' : value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        15 && value.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') && value.matches('[a-z]') ? dyn(null) : 'is not a port name;
        use 1 to 15 lower-case letters, digits and single inner "-", with at least one letter'].map(error, error != null
        ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind +
        '.tcpSocket' + '.port ' + (type(value) == string ? '"' + value + '"' : [string(double(value) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' ' + error) : '')[0] : '')[0] :
        '').join()).join())
    - name: denialsOfEachAtLine223
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind': dyn(kind), 'probe':
        container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        [probe.?probe.?httpGet.?httpHeaders.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Header, (Header.?name.orValue(null) != null ? Header.name : '') != '' ?
        [(Header.?name.orValue(null) != null ? Header.name : '').matches(r'^[\-0-9A-Za-z]+$') ? dyn(null) : 'is not a
        header name; use letters, digits and "-"'].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind + '.httpGet.httpHeaders[' +
        string(int(i)) + ']' + '.name "' + (Header.?name.orValue(null) != null ? Header.name : '') + '" ' + error) :
        '')[0] : '').join() : '').join()).join())
    - name: denialsOfEachAtLine224
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind': dyn(kind), 'probe':
        container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        (probe.?probe.?grpc.orValue(null) == null || (probe.?probe.?grpc.?port.orValue(null) != null ?
        probe.probe.grpc.port : 0) != 0 ? [probe.?probe.?grpc.orValue(null) == null ? null :
        probe.?probe.?grpc.?port.orValue(null) != null ? probe.probe.grpc.port : 0].map(value, value != null ? [1 <=
        value && value <= 65535 ? dyn(null) : 'is not a port number; use 1 to 65535'].map(error, error != null ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind + '.grpc' +
        '.port ' + string(int(value)) + ' ' + error) : '')[0] : '')[0] : '') : '').join()).join())
    - name: denialsOfEachAtLine225
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind': dyn(kind), 'probe':
        container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ? variables.COUNTS.map(key,
        probe.?probe[?key].orValue(null) != null ? [[probe.probe[key]].map(count, count < 0 ? dyn('is negative; use 0 or
        more') : null)[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": ' + probe.kind + '.' + key + ' ' + string(int(probe.probe[key])) + ' ' + error) :
        '')[0] : '').join() : '').join()).join())
    - name: denialsOfEachAtLine226
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind': dyn(kind), 'probe':
        container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        (probe.?probe.?successThreshold.orValue(null) != null ? [1 < probe.probe.successThreshold && !(probe.kind ==
        'readinessProbe') ? 'is only for a readinessProbe; use 1' : probe.probe.successThreshold < 0 ? dyn('is negative;
        use 0 or more') : null].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) !=
        null ? container.name : '') + '": ' + probe.kind + '.successThreshold ' +
        string(int(probe.probe.successThreshold)) + ' ' + error) : '')[0] : '') : '').join()).join())
    - name: denialsOfEachAtLine227
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.PROBES.map(kind, container[?kind].orValue(null) != null, {'kind': dyn(kind), 'probe':
        container[?kind].orValue(dyn(null))}).map(probe, probe.?probe.orValue(null) != null ?
        (probe.?probe.?terminationGracePeriodSeconds.orValue(null) != null ? [probe.kind == 'readinessProbe' ? 'is of no
        use, as this probe never ends a container; remove it' : probe.probe.terminationGracePeriodSeconds < 1 ? dyn('is
        too small; use 1 or more') : null].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": ' + probe.kind +
        '.terminationGracePeriodSeconds ' + string(int(probe.probe.terminationGracePeriodSeconds)) + ' ' + error) :
        '')[0] : '') : '').join()).join())
    - name: denialsOfEachAtLine362
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null, {'kind': dyn(kind), 'hook':
        container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null) != null ?
        (variables.choices2.filter(key, hook.?hook[?key].orValue(null) != null).size() == 0 ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": lifecycle.' + hook.kind + ' needs one of
        exec, httpGet, tcpSocket, sleep; add one') : '') : '').join()).join())
    - name: denialsOfEachAtLine372
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null, {'kind': dyn(kind), 'hook':
        container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null) != null ?
        [variables.choices2.filter(key, hook.?hook[?key].orValue(null) != null)].map(chosen, 1 < chosen.size() ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": lifecycle.' + hook.kind + '
        sets ' + chosen.join(' and ') + '; keep only one') : '')[0] : '').join()).join())
    - name: denialsOfEachAtLine992
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null, {'kind': dyn(kind), 'hook':
        container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null) != null ?
        (hook.?hook.?exec.orValue(null) != null ? ((hook.?hook.?exec.?command.orValue(null) != null ?
        hook.hook.exec.command : []).size() == 0 ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": lifecycle.' + hook.kind + '.exec has no command; add one') : '') : '') :
        '').join()).join())
    - name: denialsOfEachAtLine228
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null, {'kind': dyn(kind), 'hook':
        container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null) != null ?
        [hook.?hook.?httpGet.orValue(null) == null ? null : hook.?hook.?httpGet.?port.orValue(null) != null ?
        hook.hook.httpGet.port : 0].map(value, value != null ? [!(type(value) == string) ? (1 <= value && value <= 65535
        ? dyn(null) : 'is not a port number; use 1 to 65535') : value.matches(r'^\d+$') ? 'is a string, so it is read as
        a port\'s name; remove the quotes' : value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 15 &&
        value.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') && value.matches('[a-z]') ? dyn(null) : 'is not a port name; use 1
        to 15 lower-case letters, digits and single inner "-", with at least one letter'].map(error, error != null ?
        '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": lifecycle.' +
        hook.kind + '.httpGet' + '.port ' + (type(value) == string ? '"' + value + '"' : [string(double(value) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' ' + error) : '')[0] : '')[0] :
        '').join()).join())
    - name: denialsOfEachAtLine229
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null, {'kind': dyn(kind), 'hook':
        container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null) != null ?
        [hook.?hook.?tcpSocket.orValue(null) == null ? null : hook.?hook.?tcpSocket.?port.orValue(null) != null ?
        hook.hook.tcpSocket.port : 0].map(value, value != null ? [!(type(value) == string) ? (1 <= value && value <=
        65535 ? dyn(null) : 'is not a port number; use 1 to 65535') : value.matches(r'^\d+$') ? 'is a string, so it is
        read as a port\'s name; remove the quotes' : value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        15 && value.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') && value.matches('[a-z]') ? dyn(null) : 'is not a port name;
        use 1 to 15 lower-case letters, digits and single inner "-", with at least one letter'].map(error, error != null
        ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": lifecycle.' +
        hook.kind + '.tcpSocket' + '.port ' + (type(value) == string ? '"' + value + '"' : [string(double(value) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' ' + error) : '')[0] : '')[0] :
        '').join()).join())
    - name: denialsOfEachAtLine2210
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null, {'kind': dyn(kind), 'hook':
        container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null) != null ?
        [hook.?hook.?httpGet.?httpHeaders.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        Header, (Header.?name.orValue(null) != null ? Header.name : '') != '' ? [(Header.?name.orValue(null) != null ?
        Header.name : '').matches(r'^[\-0-9A-Za-z]+$') ? dyn(null) : 'is not a header name; use letters, digits and
        "-"'].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name
        : '') + '": lifecycle.' + hook.kind + '.httpGet.httpHeaders[' + string(int(i)) + ']' + '.name "' +
        (Header.?name.orValue(null) != null ? Header.name : '') + '" ' + error) : '')[0] : '').join() :
        '').join()).join())
    - name: denialsOfEachAtLine2211
      expression: >-
        variables.variants.map(one, (dyn([one.?spec.?initContainers.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(initContainer, initContainer.?restartPolicy.orValue(dyn(null)) == 'Always', initContainer != null ?
        initContainer : {})) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])).map(container,
        variables.HOOKS.map(kind, container.?lifecycle[?kind].orValue(null) != null, {'kind': dyn(kind), 'hook':
        container.?lifecycle[?kind].orValue(dyn(null))}).map(hook, hook.?hook.orValue(null) != null ?
        [hook.?hook.?sleep.orValue(null) == null ? null : hook.?hook.?sleep.?seconds.orValue(null) != null ?
        hook.hook.sleep.seconds : 0].map(value, value != null ?
        [[[one.?spec.?terminationGracePeriodSeconds.orValue(dyn(null))].map(given, given != null ? given : 30)[0] < 0 &&
        request.kind.kind == 'Pod' ? 1 : [one.?spec.?terminationGracePeriodSeconds.orValue(dyn(null))].map(given, given
        != null ? given : 30)[0]].map(gracePeriod, value <= gracePeriod ? (value < 0 ? dyn('is negative; use 0 or more')
        : null) : 'is longer than the Pod\'s terminationGracePeriodSeconds of ' + string(int(gracePeriod)) + '; sleep
        less, or raise that')[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) !=
        null ? container.name : '') + '": lifecycle.' + hook.kind + '.sleep' + '.seconds ' + string(int(value)) + ' ' +
        error) : '')[0] : '')[0] : '').join()).join())
    - name: outcomes
      expression: >-
        variables.variants.transformList(index, unused, [variables.denialsOfEachAtLine72[index],
        variables.denialsOfEachAtLine36[index], variables.denialsOfEachAtLine37[index],
        variables.denialsOfEachAtLine99[index], variables.denialsOfEachAtLine22[index],
        variables.denialsOfEachAtLine222[index], variables.denialsOfEachAtLine223[index],
        variables.denialsOfEachAtLine224[index], variables.denialsOfEachAtLine225[index],
        variables.denialsOfEachAtLine226[index], variables.denialsOfEachAtLine227[index],
        variables.denialsOfEachAtLine362[index], variables.denialsOfEachAtLine372[index],
        variables.denialsOfEachAtLine992[index], variables.denialsOfEachAtLine228[index],
        variables.denialsOfEachAtLine229[index], variables.denialsOfEachAtLine2210[index],
        variables.denialsOfEachAtLine2211[index]].join()).map(outcome, outcome.split('\n'))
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
        [variables.denialsAtLine72, variables.denialsAtLine36, variables.denialsAtLine37, variables.denialsAtLine99,
        variables.denialsAtLine22, variables.denialsAtLine222, variables.denialsAtLine223, variables.denialsAtLine224,
        variables.denialsAtLine225, variables.denialsAtLine226, variables.denialsAtLine227, variables.denialsAtLine362,
        variables.denialsAtLine372, variables.denialsAtLine992, variables.denialsAtLine228, variables.denialsAtLine229,
        variables.denialsAtLine2210, variables.denialsAtLine2211].join()) : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-probes
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-probes
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-probes
  validationActions:
    - Deny
    - Audit
