# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-pod-os
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A Pod uses only the settings of its operating system, and its Windows options are valid.
    source: policies-src/validation/valid-pod-os/policy.ts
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
    - name: holds
      expression: >-
        (variables.pod.?spec.?os.?name.orValue(null) != null ? variables.pod.spec.os.name : '') == ''
    - name: holds2
      expression: "!variables.holds"
    - name: holds3
      expression: variables.pod.?spec.?os.orValue(null) == null || variables.holds2
    - name: value
      expression: >-
        variables.pod.?spec.?os.orValue(null) == null ? null : variables.pod.?spec.?os.?name.orValue(null) != null ?
        variables.pod.spec.os.name : ''
    - name: holds4
      expression: variables.value == null
    - name: holds5
      expression: "!variables.holds4"
    - name: holds6
      expression: variables.value == 'linux'
    - name: holds7
      expression: variables.value == 'windows'
    - name: holds8
      expression: variables.holds6 || variables.holds7
    - name: error
      expression: "variables.holds8 ? dyn(null) : 'is not an operating system; use linux or windows'"
    - name: holds9
      expression: variables.error == null
    - name: holds10
      expression: "!variables.holds9"
    - name: value2
      expression: "'spec.os.name \"' + variables.value + '\" ' + variables.error"
    - name: denialsAtLine22
      expression: >-
        variables.holds3 ? (variables.holds5 ? (variables.holds10 ? '\n' + variables.value2 : '') : '') : ''
    - name: denialsAtLine68
      expression: >-
        variables.pod.?spec.?os.orValue(null) != null ? (variables.pod.?spec.?os.?name.orValue(dyn(null)) == 'windows' ?
        ['hostPID', 'hostIPC'].map(key, variables.pod.?spec[?key].orValue(dyn(null)) == true ? '\n' + (key + ' cannot be
        set where os.name is windows; remove it') : '').join() : '') : ''
    - name: denialsAtLine71
      expression: >-
        variables.pod.?spec.?os.orValue(null) != null ? (variables.pod.?spec.?os.?name.orValue(dyn(null)) == 'windows' ?
        ['hostUsers', 'shareProcessNamespace', 'resources'].map(key, variables.pod.?spec[?key].orValue(null) != null ?
        '\n' + (key + ' cannot be set where os.name is windows; remove it') : '').join() : '') : ''
    - name: value3
      expression: >-
        (variables.pod.?spec.?securityContext.?sysctls.orValue(null) != null ?
        variables.pod.spec.securityContext.sysctls : []).size()
    - name: holds11
      expression: 0 < variables.value3
    - name: denialsAtLine75
      expression: >-
        variables.pod.?spec.?os.orValue(null) != null ? (variables.pod.?spec.?os.?name.orValue(dyn(null)) == 'windows' ?
        (variables.holds11 ? '\n' + 'securityContext.sysctls cannot be set where os.name is windows; remove it' : '') :
        '') : ''
    - name: LINUX_ONLY_OF_POD
      expression: >-
        ['appArmorProfile', 'runAsGroup', 'runAsUser', 'seLinuxOptions', 'seccompProfile', 'fsGroup',
        'fsGroupChangePolicy', 'seLinuxChangePolicy', 'supplementalGroups', 'supplementalGroupsPolicy']
    - name: denialsAtLine77
      expression: >-
        variables.pod.?spec.?os.orValue(null) != null ? (variables.pod.?spec.?os.?name.orValue(dyn(null)) == 'windows' ?
        variables.LINUX_ONLY_OF_POD.map(field, variables.pod.?spec.?securityContext[?field].orValue(null) != null ? '\n'
        + ('securityContext.' + field + ' cannot be set where os.name is windows; remove it') : '').join() : '') : ''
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
    - name: LINUX_ONLY_OF_CONTAINER
      expression: >-
        ['appArmorProfile', 'runAsGroup', 'runAsUser', 'seLinuxOptions', 'seccompProfile', 'allowPrivilegeEscalation',
        'capabilities', 'privileged', 'procMount', 'readOnlyRootFilesystem']
    - name: denialsAtLine82
      expression: >-
        variables.pod.?spec.?os.orValue(null) != null ? (variables.pod.?spec.?os.?name.orValue(dyn(null)) == 'windows' ?
        variables.allContainers.map(container, variables.LINUX_ONLY_OF_CONTAINER.map(field,
        container.?securityContext[?field].orValue(null) != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": securityContext.' + field + ' cannot be set
        where os.name is windows; remove it') : '').join()).join() : '') : ''
    - name: items
      expression: >-
        dyn(variables.allContainers.map(container, {'where': dyn('container "' + (container.?name.orValue(null) != null
        ? container.name : '') + '": '), 'options': container.?securityContext.?windowsOptions.orValue(dyn(null))}))
    - name: holders
      expression: >-
        dyn([{'where': dyn(''), 'options': variables.pod.?spec.?securityContext.?windowsOptions.orValue(dyn(null))}]) +
        variables.items
    - name: denialsAtLine58
      expression: >-
        variables.holders.map(holder, holder.?options.orValue(null) != null ? (variables.pod.?spec.?os.orValue(null) !=
        null ? (variables.pod.?spec.?os.?name.orValue(dyn(null)) == 'linux' ? '\n' + (holder.where +
        'securityContext.windowsOptions' + ' cannot be set where os.name is linux; remove it') : '') : '') : '').join()
    - name: holds12
      expression: >-
        variables.pod.?spec.?os.orValue(null) == null || variables.pod.?spec.?os.?name.orValue(dyn(null)) != 'linux'
    - name: denialsAtLine222
      expression: >-
        variables.holders.map(holder, holder.?options.orValue(null) != null ? (variables.holds12 ?
        (holder.?options.?gmsaCredentialSpecName.orValue(null) != null ? [holder.options.gmsaCredentialSpecName.size() +
        holder.options.gmsaCredentialSpecName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        holder.options.gmsaCredentialSpecName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + (holder.where +
        'securityContext.windowsOptions' + '.gmsaCredentialSpecName "' + holder.options.gmsaCredentialSpecName + '" ' +
        error) : '')[0] : '') : '') : '').join()
    - name: denialsAtLine223
      expression: >-
        variables.holders.map(holder, holder.?options.orValue(null) != null ? (variables.holds12 ?
        (holder.?options.?runAsUserName.orValue(null) != null ?
        [holder.options.runAsUserName.matches(r'[\x{0}-\x{1F}\x{7F}]') ||
        [[[holder.options.runAsUserName.matches(r'[\x{10000}-\x{10FFFF}]') ?
        holder.options.runAsUserName.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() :
        holder.options.runAsUserName].map(units, units.substring([[holder.options.runAsUserName.indexOf(r'\')].map(at,
        at < 0 ? at : [holder.options.runAsUserName.substring(0, at)].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0] + 1].map(at, at < 0 ? (units.size() + at < 0 ? 0 :
        units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(user,
        !user.matches(r'^[^"*-,/:-@\[-\]|]{1,104}$') || user.matches('^[ .]+$'))[0] ? r'is not a Windows user; after an
        optional DOMAIN\, use 1 to 104 characters other than "/\:;|=,+*?<>@[]' :
        [holder.options.runAsUserName.indexOf(r'\')].map(at, at < 0 ? at : [holder.options.runAsUserName.substring(0,
        at)].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0] < 0 ||
        [[[holder.options.runAsUserName.matches(r'[\x{10000}-\x{10FFFF}]') ?
        holder.options.runAsUserName.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() :
        holder.options.runAsUserName].map(units, units.substring(0,
        [[holder.options.runAsUserName.indexOf(r'\')].map(at, at < 0 ? at : [holder.options.runAsUserName.substring(0,
        at)].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0]].map(at, at < 0 ?
        (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(domain, domain.size() +
        domain.findAll(r'[\x{10000}-\x{10FFFF}]').size() < 256 &&
        (domain.matches(r'^[^"*./:<>?\\|][^"*/:<>?\\|]{0,14}$') ||
        domain.matches(r'^[0-9A-Za-z](?:[\-0-9A-Za-z]{0,61}[0-9A-Za-z])?(?:\.[0-9A-Za-z](?:[\-0-9A-Za-z]{0,61}[0-9A-Za-z])?)*$')))[0]
        ? dyn(null) : 'has no valid domain; put a NetBIOS or DNS name before the backslash'].map(error, error != null ?
        '\n' + (holder.where + 'securityContext.windowsOptions' + '.runAsUserName "' + holder.options.runAsUserName + '"
        ' + error) : '')[0] : '') : '') : '').join()
    - name: denialsAtLine18
      expression: >-
        variables.holders.map(holder, holder.?options.orValue(null) != null ? (variables.holds12 ?
        (holder.?options.?gmsaCredentialSpec.orValue(null) != null ? (holder.options.gmsaCredentialSpec == '' || 65536 <
        holder.options.gmsaCredentialSpec.size() +
        holder.options.gmsaCredentialSpec.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? '\n' + (holder.where +
        'securityContext.windowsOptions' + '.gmsaCredentialSpec is empty or larger than 64 KiB; fix or remove it') : '')
        : '') : '') : '').join()
    - name: holds13
      expression: >-
        variables.allContainers.exists(Container, [Container.?securityContext.?windowsOptions.?hostProcess.orValue(null)
        != null ? Container.securityContext.windowsOptions.hostProcess :
        variables.pod.?spec.?securityContext.?windowsOptions.?hostProcess.orValue(dyn(null))].map(hostProcess,
        hostProcess != null && hostProcess)[0])
    - name: holds14
      expression: >-
        variables.pod.?spec.?securityContext.?windowsOptions.?hostProcess.orValue(null) == null && variables.holds13
    - name: holds15
      expression: >-
        variables.pod.?spec.?securityContext.?windowsOptions.?hostProcess.orValue(null) != null &&
        variables.pod.spec.securityContext.windowsOptions.hostProcess
    - name: expected
      expression: variables.holds14 || variables.holds15
    - name: holds16
      expression: "!variables.expected"
    - name: value4
      expression: string(variables.holds16)
    - name: value5
      expression: string(variables.expected)
    - name: denialsAtLine44
      expression: >-
        variables.allContainers.map(container, [container.?securityContext.?windowsOptions.?hostProcess.orValue(null) !=
        null ? container.securityContext.windowsOptions.hostProcess :
        variables.pod.?spec.?securityContext.?windowsOptions.?hostProcess.orValue(dyn(null))].map(hostProcess,
        hostProcess != null && hostProcess)[0] != variables.expected ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": windowsOptions.hostProcess is ' +
        variables.value4 + ', but ' + variables.value5 + ' elsewhere in the Pod; set it once, in the Pod\'s
        securityContext') : '').join()
    - name: denialsAtLine51
      expression: >-
        variables.expected ? (variables.pod.?spec.?hostNetwork.orValue(dyn(null)) != true ? '\n' + 'hostProcess
        containers need the node\'s network; set "hostNetwork: true"' : '') : ''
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
    - name: denialsOfEachAtLine22
      expression: >-
        variables.variants.map(one, one.?spec.?os.orValue(null) == null || (one.?spec.?os.?name.orValue(null) != null ?
        one.spec.os.name : '') != '' ? [one.?spec.?os.orValue(null) == null ? null : one.?spec.?os.?name.orValue(null)
        != null ? one.spec.os.name : ''].map(value, value != null ? [value == 'linux' || value == 'windows' ? dyn(null)
        : 'is not an operating system; use linux or windows'].map(error, error != null ? '\n' + ('spec.os.name "' +
        value + '" ' + error) : '')[0] : '')[0] : '')
    - name: denialsOfEachAtLine68
      expression: >-
        variables.variants.map(one, one.?spec.?os.orValue(null) != null ? (one.?spec.?os.?name.orValue(dyn(null)) ==
        'windows' ? ['hostPID', 'hostIPC'].map(key, one.?spec[?key].orValue(dyn(null)) == true ? '\n' + (key + ' cannot
        be set where os.name is windows; remove it') : '').join() : '') : '')
    - name: denialsOfEachAtLine71
      expression: >-
        variables.variants.map(one, one.?spec.?os.orValue(null) != null ? (one.?spec.?os.?name.orValue(dyn(null)) ==
        'windows' ? ['hostUsers', 'shareProcessNamespace', 'resources'].map(key, one.?spec[?key].orValue(null) != null ?
        '\n' + (key + ' cannot be set where os.name is windows; remove it') : '').join() : '') : '')
    - name: denialsOfEachAtLine75
      expression: >-
        variables.variants.map(one, one.?spec.?os.orValue(null) != null ? (one.?spec.?os.?name.orValue(dyn(null)) ==
        'windows' ? (0 < (one.?spec.?securityContext.?sysctls.orValue(null) != null ? one.spec.securityContext.sysctls :
        []).size() ? '\n' + 'securityContext.sysctls cannot be set where os.name is windows; remove it' : '') : '') :
        '')
    - name: denialsOfEachAtLine77
      expression: >-
        variables.variants.map(one, one.?spec.?os.orValue(null) != null ? (one.?spec.?os.?name.orValue(dyn(null)) ==
        'windows' ? variables.LINUX_ONLY_OF_POD.map(field, one.?spec.?securityContext[?field].orValue(null) != null ?
        '\n' + ('securityContext.' + field + ' cannot be set where os.name is windows; remove it') : '').join() : '') :
        '')
    - name: denialsOfEachAtLine82
      expression: >-
        variables.variants.map(one, one.?spec.?os.orValue(null) != null ? (one.?spec.?os.?name.orValue(dyn(null)) ==
        'windows' ? ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        variables.LINUX_ONLY_OF_CONTAINER.map(field, container.?securityContext[?field].orValue(null) != null ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": securityContext.' + field +
        ' cannot be set where os.name is windows; remove it') : '').join()).join() : '') : '')
    - name: denialsOfEachAtLine58
      expression: >-
        variables.variants.map(one, ([{'where': dyn(''), 'options':
        one.?spec.?securityContext.?windowsOptions.orValue(dyn(null))}] + ((one.?spec.?initContainers.orValue(null) !=
        null ? one.spec.initContainers : []) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])
        + (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        {'where': dyn('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": '), 'options':
        container.?securityContext.?windowsOptions.orValue(dyn(null))})).map(holder, holder.?options.orValue(null) !=
        null ? (one.?spec.?os.orValue(null) != null ? (one.?spec.?os.?name.orValue(dyn(null)) == 'linux' ? '\n' +
        (holder.where + 'securityContext.windowsOptions' + ' cannot be set where os.name is linux; remove it') : '') :
        '') : '').join())
    - name: denialsOfEachAtLine222
      expression: >-
        variables.variants.map(one, ([{'where': dyn(''), 'options':
        one.?spec.?securityContext.?windowsOptions.orValue(dyn(null))}] + ((one.?spec.?initContainers.orValue(null) !=
        null ? one.spec.initContainers : []) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])
        + (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        {'where': dyn('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": '), 'options':
        container.?securityContext.?windowsOptions.orValue(dyn(null))})).map(holder, holder.?options.orValue(null) !=
        null ? (one.?spec.?os.orValue(null) == null || one.?spec.?os.?name.orValue(dyn(null)) != 'linux' ?
        (holder.?options.?gmsaCredentialSpecName.orValue(null) != null ? [holder.options.gmsaCredentialSpecName.size() +
        holder.options.gmsaCredentialSpecName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        holder.options.gmsaCredentialSpecName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + (holder.where +
        'securityContext.windowsOptions' + '.gmsaCredentialSpecName "' + holder.options.gmsaCredentialSpecName + '" ' +
        error) : '')[0] : '') : '') : '').join())
    - name: denialsOfEachAtLine223
      expression: >-
        variables.variants.map(one, ([{'where': dyn(''), 'options':
        one.?spec.?securityContext.?windowsOptions.orValue(dyn(null))}] + ((one.?spec.?initContainers.orValue(null) !=
        null ? one.spec.initContainers : []) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])
        + (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        {'where': dyn('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": '), 'options':
        container.?securityContext.?windowsOptions.orValue(dyn(null))})).map(holder, holder.?options.orValue(null) !=
        null ? (one.?spec.?os.orValue(null) == null || one.?spec.?os.?name.orValue(dyn(null)) != 'linux' ?
        (holder.?options.?runAsUserName.orValue(null) != null ?
        [holder.options.runAsUserName.matches(r'[\x{0}-\x{1F}\x{7F}]') ||
        [[[holder.options.runAsUserName.matches(r'[\x{10000}-\x{10FFFF}]') ?
        holder.options.runAsUserName.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() :
        holder.options.runAsUserName].map(units, units.substring([[holder.options.runAsUserName.indexOf(r'\')].map(at,
        at < 0 ? at : [holder.options.runAsUserName.substring(0, at)].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0] + 1].map(at, at < 0 ? (units.size() + at < 0 ? 0 :
        units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(user,
        !user.matches(r'^[^"*-,/:-@\[-\]|]{1,104}$') || user.matches('^[ .]+$'))[0] ? r'is not a Windows user; after an
        optional DOMAIN\, use 1 to 104 characters other than "/\:;|=,+*?<>@[]' :
        [holder.options.runAsUserName.indexOf(r'\')].map(at, at < 0 ? at : [holder.options.runAsUserName.substring(0,
        at)].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0] < 0 ||
        [[[holder.options.runAsUserName.matches(r'[\x{10000}-\x{10FFFF}]') ?
        holder.options.runAsUserName.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() :
        holder.options.runAsUserName].map(units, units.substring(0,
        [[holder.options.runAsUserName.indexOf(r'\')].map(at, at < 0 ? at : [holder.options.runAsUserName.substring(0,
        at)].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0]].map(at, at < 0 ?
        (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(domain, domain.size() +
        domain.findAll(r'[\x{10000}-\x{10FFFF}]').size() < 256 &&
        (domain.matches(r'^[^"*./:<>?\\|][^"*/:<>?\\|]{0,14}$') ||
        domain.matches(r'^[0-9A-Za-z](?:[\-0-9A-Za-z]{0,61}[0-9A-Za-z])?(?:\.[0-9A-Za-z](?:[\-0-9A-Za-z]{0,61}[0-9A-Za-z])?)*$')))[0]
        ? dyn(null) : 'has no valid domain; put a NetBIOS or DNS name before the backslash'].map(error, error != null ?
        '\n' + (holder.where + 'securityContext.windowsOptions' + '.runAsUserName "' + holder.options.runAsUserName + '"
        ' + error) : '')[0] : '') : '') : '').join())
    - name: denialsOfEachAtLine18
      expression: >-
        variables.variants.map(one, ([{'where': dyn(''), 'options':
        one.?spec.?securityContext.?windowsOptions.orValue(dyn(null))}] + ((one.?spec.?initContainers.orValue(null) !=
        null ? one.spec.initContainers : []) + (one.?spec.?containers.orValue(null) != null ? one.spec.containers : [])
        + (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        {'where': dyn('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": '), 'options':
        container.?securityContext.?windowsOptions.orValue(dyn(null))})).map(holder, holder.?options.orValue(null) !=
        null ? (one.?spec.?os.orValue(null) == null || one.?spec.?os.?name.orValue(dyn(null)) != 'linux' ?
        (holder.?options.?gmsaCredentialSpec.orValue(null) != null ? (holder.options.gmsaCredentialSpec == '' || 65536 <
        holder.options.gmsaCredentialSpec.size() +
        holder.options.gmsaCredentialSpec.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? '\n' + (holder.where +
        'securityContext.windowsOptions' + '.gmsaCredentialSpec is empty or larger than 64 KiB; fix or remove it') : '')
        : '') : '') : '').join())
    - name: denialsOfEachAtLine44
      expression: >-
        variables.variants.map(one, [(one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])].map(allContainers,
        allContainers.map(container, [one.?spec.?securityContext.?windowsOptions.?hostProcess.orValue(null) == null &&
        allContainers.exists(Container, [Container.?securityContext.?windowsOptions.?hostProcess.orValue(null) != null ?
        Container.securityContext.windowsOptions.hostProcess :
        one.?spec.?securityContext.?windowsOptions.?hostProcess.orValue(dyn(null))].map(hostProcess, hostProcess != null
        && hostProcess)[0]) || one.?spec.?securityContext.?windowsOptions.?hostProcess.orValue(null) != null &&
        one.spec.securityContext.windowsOptions.hostProcess].map(expected,
        [container.?securityContext.?windowsOptions.?hostProcess.orValue(null) != null ?
        container.securityContext.windowsOptions.hostProcess :
        one.?spec.?securityContext.?windowsOptions.?hostProcess.orValue(dyn(null))].map(hostProcess, hostProcess != null
        && hostProcess)[0] != expected ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name
        : '') + '": windowsOptions.hostProcess is ' + string(!expected) + ', but ' + string(expected) + ' elsewhere in
        the Pod; set it once, in the Pod\'s securityContext') : '')[0]).join())[0])
    - name: denialsOfEachAtLine51
      expression: >-
        variables.variants.map(one, one.?spec.?securityContext.?windowsOptions.?hostProcess.orValue(null) == null &&
        ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).exists(Container,
        [Container.?securityContext.?windowsOptions.?hostProcess.orValue(null) != null ?
        Container.securityContext.windowsOptions.hostProcess :
        one.?spec.?securityContext.?windowsOptions.?hostProcess.orValue(dyn(null))].map(hostProcess, hostProcess != null
        && hostProcess)[0]) || one.?spec.?securityContext.?windowsOptions.?hostProcess.orValue(null) != null &&
        one.spec.securityContext.windowsOptions.hostProcess ? (one.?spec.?hostNetwork.orValue(dyn(null)) != true ? '\n'
        + 'hostProcess containers need the node\'s network; set "hostNetwork: true"' : '') : '')
    - name: outcomes
      expression: >-
        variables.variants.transformList(index, unused, [variables.denialsOfEachAtLine22[index],
        variables.denialsOfEachAtLine68[index], variables.denialsOfEachAtLine71[index],
        variables.denialsOfEachAtLine75[index], variables.denialsOfEachAtLine77[index],
        variables.denialsOfEachAtLine82[index], variables.denialsOfEachAtLine58[index],
        variables.denialsOfEachAtLine222[index], variables.denialsOfEachAtLine223[index],
        variables.denialsOfEachAtLine18[index], variables.denialsOfEachAtLine44[index],
        variables.denialsOfEachAtLine51[index]].join()).map(outcome, outcome.split('\n'))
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
        [variables.denialsAtLine22, variables.denialsAtLine68, variables.denialsAtLine71, variables.denialsAtLine75,
        variables.denialsAtLine77, variables.denialsAtLine82, variables.denialsAtLine58, variables.denialsAtLine222,
        variables.denialsAtLine223, variables.denialsAtLine18, variables.denialsAtLine44,
        variables.denialsAtLine51].join()) : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-pod-os
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-pod-os
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-pod-os
  validationActions:
    - Deny
    - Audit
