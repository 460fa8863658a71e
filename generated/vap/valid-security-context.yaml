# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-security-context
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      User ids, sysctls and security profiles are valid, and no two security settings contradict each other.
    source: policies-src/validation/valid-security-context/policy.ts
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
        variables.pod.spec.securityContext.runAsUser < 0 || 2147483647 < variables.pod.spec.securityContext.runAsUser
    - name: error
      expression: "variables.holds ? dyn('is out of range; use 0 to 2147483647') : null"
    - name: holds2
      expression: variables.error == null
    - name: holds3
      expression: "!variables.holds2"
    - name: value
      expression: >-
        'securityContext.runAsUser ' + string(int(variables.pod.spec.securityContext.runAsUser)) + ' ' + variables.error
    - name: denialsAtLine22
      expression: >-
        variables.pod.?spec.?securityContext.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?runAsUser.orValue(null) != null ? (variables.holds3 ? '\n' +
        variables.value : '') : '') : ''
    - name: holds4
      expression: >-
        variables.pod.spec.securityContext.runAsGroup < 0 || 2147483647 < variables.pod.spec.securityContext.runAsGroup
    - name: error2
      expression: "variables.holds4 ? dyn('is out of range; use 0 to 2147483647') : null"
    - name: holds5
      expression: variables.error2 == null
    - name: holds6
      expression: "!variables.holds5"
    - name: value2
      expression: >-
        'securityContext.runAsGroup ' + string(int(variables.pod.spec.securityContext.runAsGroup)) + ' ' +
        variables.error2
    - name: denialsAtLine222
      expression: >-
        variables.pod.?spec.?securityContext.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?runAsGroup.orValue(null) != null ? (variables.holds6 ? '\n' +
        variables.value2 : '') : '') : ''
    - name: denialsAtLine123
      expression: >-
        variables.pod.?spec.?securityContext.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?seccompProfile.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?seccompProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (variables.pod.?spec.?securityContext.?seccompProfile.?localhostProfile.orValue(null) == null ? '\n' +
        'securityContext.seccompProfile is of type Localhost but has no localhostProfile; add one' : '') : '') : '') :
        ''
    - name: relativePathError
      expression: >-
        variables.pod.spec.securityContext.seccompProfile.localhostProfile.startsWith('/') ? 'is absolute; remove the
        leading "/"' : variables.pod.spec.securityContext.seccompProfile.localhostProfile.matches(r'(?:^|/)\.\.(?:/|$)')
        ? dyn('has a ".." part; write the path without it') : null
    - name: error3
      expression: >-
        variables.pod.?spec.?securityContext.?seccompProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        variables.relativePathError : 'is only for "type: Localhost"; remove it, or change the type'
    - name: holds7
      expression: variables.error3 == null
    - name: holds8
      expression: "!variables.holds7"
    - name: value3
      expression: >-
        'securityContext.seccompProfile.localhostProfile "' +
        variables.pod.spec.securityContext.seccompProfile.localhostProfile + '" ' + variables.error3
    - name: denialsAtLine223
      expression: >-
        variables.pod.?spec.?securityContext.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?seccompProfile.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?seccompProfile.?localhostProfile.orValue(null) != null ?
        (variables.holds8 ? '\n' + variables.value3 : '') : '') : '') : ''
    - name: denialsAtLine1232
      expression: >-
        variables.pod.?spec.?securityContext.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?appArmorProfile.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?appArmorProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (variables.pod.?spec.?securityContext.?appArmorProfile.?localhostProfile.orValue(null) == null ? '\n' +
        'securityContext.appArmorProfile is of type Localhost but has no localhostProfile; add one' : '') : '') : '') :
        ''
    - name: appArmorNameError
      expression: >-
        variables.pod.spec.securityContext.appArmorProfile.localhostProfile != '' &&
        variables.pod.spec.securityContext.appArmorProfile.localhostProfile ==
        variables.pod.spec.securityContext.appArmorProfile.localhostProfile.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?') &&
        variables.pod.spec.securityContext.appArmorProfile.localhostProfile.size() +
        variables.pod.spec.securityContext.appArmorProfile.localhostProfile.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        4095 ? dyn(null) : 'is not a profile\'s name; use 1 to 4095 characters, with no white space at either end'
    - name: error4
      expression: >-
        variables.pod.?spec.?securityContext.?appArmorProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        variables.appArmorNameError : 'is only for "type: Localhost"; remove it, or change the type'
    - name: holds9
      expression: variables.error4 == null
    - name: holds10
      expression: "!variables.holds9"
    - name: value4
      expression: >-
        'securityContext.appArmorProfile.localhostProfile "' +
        variables.pod.spec.securityContext.appArmorProfile.localhostProfile + '" ' + variables.error4
    - name: denialsAtLine224
      expression: >-
        variables.pod.?spec.?securityContext.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?appArmorProfile.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?appArmorProfile.?localhostProfile.orValue(null) != null ?
        (variables.holds10 ? '\n' + variables.value4 : '') : '') : '') : ''
    - name: holds11
      expression: >-
        variables.pod.spec.securityContext.fsGroup < 0 || 2147483647 < variables.pod.spec.securityContext.fsGroup
    - name: error5
      expression: "variables.holds11 ? dyn('is out of range; use 0 to 2147483647') : null"
    - name: holds12
      expression: variables.error5 == null
    - name: holds13
      expression: "!variables.holds12"
    - name: value5
      expression: >-
        'securityContext.fsGroup ' + string(int(variables.pod.spec.securityContext.fsGroup)) + ' ' + variables.error5
    - name: denialsAtLine225
      expression: >-
        variables.pod.?spec.?securityContext.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?fsGroup.orValue(null) != null ? (variables.holds13 ? '\n' +
        variables.value5 : '') : '') : ''
    - name: denialsAtLine51
      expression: >-
        variables.pod.?spec.?securityContext.orValue(null) != null ?
        [variables.pod.?spec.?securityContext.?supplementalGroups.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Group, [(Group != null ? Group : 0) < 0 || 2147483647 < (Group != null ? Group : 0) ?
        dyn('is out of range; use 0 to 2147483647') : null].map(error, error != null ? '\n' +
        ('securityContext.supplementalGroups[' + string(int(i)) + '] ' + string(int(Group != null ? Group : 0)) + ' ' +
        error) : '')[0]).join() : ''
    - name: error6
      expression: >-
        variables.pod.spec.securityContext.seLinuxChangePolicy == 'Recursive' ? dyn(null) : 'is not supported; use
        Recursive, or leave it out'
    - name: holds14
      expression: variables.error6 == null
    - name: holds15
      expression: "!variables.holds14"
    - name: value6
      expression: >-
        'securityContext.seLinuxChangePolicy "' + variables.pod.spec.securityContext.seLinuxChangePolicy + '" ' +
        variables.error6
    - name: denialsAtLine226
      expression: >-
        variables.pod.?spec.?securityContext.orValue(null) != null ?
        (variables.pod.?spec.?securityContext.?seLinuxChangePolicy.orValue(null) != null ? (variables.holds15 ? '\n' +
        variables.value6 : '') : '') : ''
    - name: values
      expression: >-
        [variables.pod.?spec.?securityContext.?sysctls.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?name.orValue(null) != null ? item.name : '')
    - name: denialsAtLine18
      expression: >-
        variables.pod.?spec.?securityContext.orValue(null) != null ?
        [variables.pod.?spec.?securityContext.?sysctls.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, sysctl, [dyn(variables.values)[?int(i)].orValue(dyn(null))].map(value, value != '' &&
        [dyn(variables.values.transformList(i2, value2, value2 == (value != null ? value : ''),
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i)[0] ? '\n' +
        ('securityContext.sysctls[' + string(int(i)) + '].name "' +
        [dyn(variables.values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is used
        twice; change or remove one') : '').join() : ''
    - name: denialsAtLine227
      expression: >-
        variables.pod.?spec.?securityContext.orValue(null) != null ?
        [variables.pod.?spec.?securityContext.?sysctls.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, sysctl, (sysctl.?name.orValue(null) != null ? sysctl.name : '') != '' ? [253 <
        [sysctl.?name.orValue(null) != null ? sysctl.name : ''].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0] || !(sysctl.?name.orValue(null) != null ? sysctl.name :
        '').matches(r'^[0-9a-z](?:[\-0-9_a-z]*[0-9a-z])?(?:[./][0-9a-z](?:[\-0-9_a-z]*[0-9a-z])?)*$') ? 'is not a
        sysctl; write a lower-case name such as net.core.somaxconn' :
        variables.pod.?spec.?hostNetwork.orValue(dyn(null)) == true && (sysctl.?name.orValue(null) != null ? sysctl.name
        : '').matches('^net[./]') ? 'would change the node, as hostNetwork is true; remove one' :
        variables.pod.?spec.?hostIPC.orValue(dyn(null)) == true && (sysctl.?name.orValue(null) != null ? sysctl.name :
        '').matches('^(?:kernel[./](?:sem|shm(?:all|max|mni|_rmid_forced)?|msg(?:max|mnb|mni)?)$|fs[./]mqueue[./])') ?
        dyn('would change the node, as hostIPC is true; remove one') : null].map(error, error != null ? '\n' +
        ('securityContext.sysctls[' + string(int(i)) + ']' + '.name "' + (sysctl.?name.orValue(null) != null ?
        sysctl.name : '') + '" ' + error) : '')[0] : '').join() : ''
    - name: denialsAtLine72
      expression: >-
        variables.pod.?spec.?hostPID.orValue(dyn(null)) == true ?
        (variables.pod.?spec.?shareProcessNamespace.orValue(dyn(null)) == true ? '\n' + 'shareProcessNamespace and
        hostPID are both true; keep only one' : '') : ''
    - name: denialsAtLine76
      expression: >-
        ['hostNetwork', 'hostPID', 'hostIPC'].map(key, variables.pod.?spec.?hostUsers.orValue(dyn(null)) == false ?
        (variables.pod.?spec[?key].orValue(dyn(null)) == true ? '\n' + (key + ' is true, which "hostUsers: false" rules
        out; remove one') : '') : '').join()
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
    - name: hostUsers
      expression: variables.pod.?spec.?hostUsers.orValue(null) == null || variables.pod.spec.hostUsers
    - name: holds16
      expression: "!variables.hostUsers"
    - name: denialsAtLine82
      expression: >-
        variables.allContainers.map(container, variables.holds16 ? (0 < (container.?volumeDevices.orValue(null) != null
        ? container.volumeDevices : []).size() ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": "hostUsers: false" rules out volumeDevices; remove one') : '') : '').join()
    - name: denialsAtLine228
      expression: >-
        variables.allContainers.map(container, container.?securityContext.orValue(null) != null ?
        (container.?securityContext.?runAsUser.orValue(null) != null ? [container.securityContext.runAsUser < 0 ||
        2147483647 < container.securityContext.runAsUser ? dyn('is out of range; use 0 to 2147483647') :
        null].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name
        : '') + '": securityContext' + '.runAsUser ' + string(int(container.securityContext.runAsUser)) + ' ' + error) :
        '')[0] : '') : '').join()
    - name: denialsAtLine229
      expression: >-
        variables.allContainers.map(container, container.?securityContext.orValue(null) != null ?
        (container.?securityContext.?runAsGroup.orValue(null) != null ? [container.securityContext.runAsGroup < 0 ||
        2147483647 < container.securityContext.runAsGroup ? dyn('is out of range; use 0 to 2147483647') :
        null].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name
        : '') + '": securityContext' + '.runAsGroup ' + string(int(container.securityContext.runAsGroup)) + ' ' + error)
        : '')[0] : '') : '').join()
    - name: denialsAtLine1233
      expression: >-
        variables.allContainers.map(container, container.?securityContext.orValue(null) != null ?
        (container.?securityContext.?seccompProfile.orValue(null) != null ?
        (container.?securityContext.?seccompProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (container.?securityContext.?seccompProfile.?localhostProfile.orValue(null) == null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' + '.seccompProfile' + ' is
        of type Localhost but has no localhostProfile; add one') : '') : '') : '') : '').join()
    - name: denialsAtLine2210
      expression: >-
        variables.allContainers.map(container, container.?securityContext.orValue(null) != null ?
        (container.?securityContext.?seccompProfile.orValue(null) != null ?
        (container.?securityContext.?seccompProfile.?localhostProfile.orValue(null) != null ?
        [container.?securityContext.?seccompProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (container.securityContext.seccompProfile.localhostProfile.startsWith('/') ? 'is absolute; remove the leading
        "/"' : container.securityContext.seccompProfile.localhostProfile.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a
        ".." part; write the path without it') : null) : 'is only for "type: Localhost"; remove it, or change the
        type'].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": securityContext' + '.seccompProfile' + '.localhostProfile "' +
        container.securityContext.seccompProfile.localhostProfile + '" ' + error) : '')[0] : '') : '') : '').join()
    - name: denialsAtLine1234
      expression: >-
        variables.allContainers.map(container, container.?securityContext.orValue(null) != null ?
        (container.?securityContext.?appArmorProfile.orValue(null) != null ?
        (container.?securityContext.?appArmorProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (container.?securityContext.?appArmorProfile.?localhostProfile.orValue(null) == null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' + '.appArmorProfile' + ' is
        of type Localhost but has no localhostProfile; add one') : '') : '') : '') : '').join()
    - name: denialsAtLine2211
      expression: >-
        variables.allContainers.map(container, container.?securityContext.orValue(null) != null ?
        (container.?securityContext.?appArmorProfile.orValue(null) != null ?
        (container.?securityContext.?appArmorProfile.?localhostProfile.orValue(null) != null ?
        [container.?securityContext.?appArmorProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (container.securityContext.appArmorProfile.localhostProfile != '' &&
        container.securityContext.appArmorProfile.localhostProfile ==
        container.securityContext.appArmorProfile.localhostProfile.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?') &&
        container.securityContext.appArmorProfile.localhostProfile.size() +
        container.securityContext.appArmorProfile.localhostProfile.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 4095 ?
        dyn(null) : 'is not a profile\'s name; use 1 to 4095 characters, with no white space at either end') : 'is only
        for "type: Localhost"; remove it, or change the type'].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' + '.appArmorProfile' +
        '.localhostProfile "' + container.securityContext.appArmorProfile.localhostProfile + '" ' + error) : '')[0] :
        '') : '') : '').join()
    - name: denialsAtLine90
      expression: >-
        variables.allContainers.map(container, container.?securityContext.orValue(null) != null ?
        (container.?securityContext.?procMount.orValue(dyn(null)) == 'Unmasked' ? (variables.hostUsers ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' +
        '.procMount "Unmasked" needs a user namespace; set "hostUsers: false" on the Pod') : '') : '') : '').join()
    - name: denialsAtLine99
      expression: >-
        variables.allContainers.map(container, container.?securityContext.orValue(null) != null ?
        (container.?securityContext.?allowPrivilegeEscalation.orValue(dyn(null)) == false ?
        (container.?securityContext.?privileged.orValue(dyn(null)) == true && container.securityContext.privileged ||
        container.?securityContext.?privileged.orValue(dyn(null)) != true &&
        [container.?securityContext.?capabilities.orValue(null) == null ||
        container.?securityContext.?capabilities.?add.orValue(null) == null ? dyn(null) : 'CAP_SYS_ADMIN' in
        (container.?securityContext.?capabilities.?add.orValue(null) != null ?
        container.securityContext.capabilities.add : [])].map(value, value != null && value)[0] ? '\n' + ('container "'
        + (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' +
        '.allowPrivilegeEscalation is false, which ' + (container.?securityContext.?privileged.orValue(dyn(null)) ==
        true ? '"privileged: true"' : 'adding CAP_SYS_ADMIN') + ' contradicts; remove one') : '') : '') : '').join()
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
        variables.variants.map(one, one.?spec.?securityContext.orValue(null) != null ?
        (one.?spec.?securityContext.?runAsUser.orValue(null) != null ? [one.spec.securityContext.runAsUser < 0 ||
        2147483647 < one.spec.securityContext.runAsUser ? dyn('is out of range; use 0 to 2147483647') : null].map(error,
        error != null ? '\n' + ('securityContext.runAsUser ' + string(int(one.spec.securityContext.runAsUser)) + ' ' +
        error) : '')[0] : '') : '')
    - name: denialsOfEachAtLine222
      expression: >-
        variables.variants.map(one, one.?spec.?securityContext.orValue(null) != null ?
        (one.?spec.?securityContext.?runAsGroup.orValue(null) != null ? [one.spec.securityContext.runAsGroup < 0 ||
        2147483647 < one.spec.securityContext.runAsGroup ? dyn('is out of range; use 0 to 2147483647') :
        null].map(error, error != null ? '\n' + ('securityContext.runAsGroup ' +
        string(int(one.spec.securityContext.runAsGroup)) + ' ' + error) : '')[0] : '') : '')
    - name: denialsOfEachAtLine123
      expression: >-
        variables.variants.map(one, one.?spec.?securityContext.orValue(null) != null ?
        (one.?spec.?securityContext.?seccompProfile.orValue(null) != null ?
        (one.?spec.?securityContext.?seccompProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (one.?spec.?securityContext.?seccompProfile.?localhostProfile.orValue(null) == null ? '\n' +
        'securityContext.seccompProfile is of type Localhost but has no localhostProfile; add one' : '') : '') : '') :
        '')
    - name: denialsOfEachAtLine223
      expression: >-
        variables.variants.map(one, one.?spec.?securityContext.orValue(null) != null ?
        (one.?spec.?securityContext.?seccompProfile.orValue(null) != null ?
        (one.?spec.?securityContext.?seccompProfile.?localhostProfile.orValue(null) != null ?
        [one.?spec.?securityContext.?seccompProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (one.spec.securityContext.seccompProfile.localhostProfile.startsWith('/') ? 'is absolute; remove the leading
        "/"' : one.spec.securityContext.seccompProfile.localhostProfile.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".."
        part; write the path without it') : null) : 'is only for "type: Localhost"; remove it, or change the
        type'].map(error, error != null ? '\n' + ('securityContext.seccompProfile.localhostProfile "' +
        one.spec.securityContext.seccompProfile.localhostProfile + '" ' + error) : '')[0] : '') : '') : '')
    - name: denialsOfEachAtLine1232
      expression: >-
        variables.variants.map(one, one.?spec.?securityContext.orValue(null) != null ?
        (one.?spec.?securityContext.?appArmorProfile.orValue(null) != null ?
        (one.?spec.?securityContext.?appArmorProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (one.?spec.?securityContext.?appArmorProfile.?localhostProfile.orValue(null) == null ? '\n' +
        'securityContext.appArmorProfile is of type Localhost but has no localhostProfile; add one' : '') : '') : '') :
        '')
    - name: denialsOfEachAtLine224
      expression: >-
        variables.variants.map(one, one.?spec.?securityContext.orValue(null) != null ?
        (one.?spec.?securityContext.?appArmorProfile.orValue(null) != null ?
        (one.?spec.?securityContext.?appArmorProfile.?localhostProfile.orValue(null) != null ?
        [one.?spec.?securityContext.?appArmorProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (one.spec.securityContext.appArmorProfile.localhostProfile != '' &&
        one.spec.securityContext.appArmorProfile.localhostProfile ==
        one.spec.securityContext.appArmorProfile.localhostProfile.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?') &&
        one.spec.securityContext.appArmorProfile.localhostProfile.size() +
        one.spec.securityContext.appArmorProfile.localhostProfile.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 4095 ?
        dyn(null) : 'is not a profile\'s name; use 1 to 4095 characters, with no white space at either end') : 'is only
        for "type: Localhost"; remove it, or change the type'].map(error, error != null ? '\n' +
        ('securityContext.appArmorProfile.localhostProfile "' +
        one.spec.securityContext.appArmorProfile.localhostProfile + '" ' + error) : '')[0] : '') : '') : '')
    - name: denialsOfEachAtLine225
      expression: >-
        variables.variants.map(one, one.?spec.?securityContext.orValue(null) != null ?
        (one.?spec.?securityContext.?fsGroup.orValue(null) != null ? [one.spec.securityContext.fsGroup < 0 || 2147483647
        < one.spec.securityContext.fsGroup ? dyn('is out of range; use 0 to 2147483647') : null].map(error, error !=
        null ? '\n' + ('securityContext.fsGroup ' + string(int(one.spec.securityContext.fsGroup)) + ' ' + error) :
        '')[0] : '') : '')
    - name: denialsOfEachAtLine51
      expression: >-
        variables.variants.map(one, one.?spec.?securityContext.orValue(null) != null ?
        [one.?spec.?securityContext.?supplementalGroups.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Group, [(Group != null ? Group : 0) < 0 || 2147483647 < (Group != null ? Group : 0) ?
        dyn('is out of range; use 0 to 2147483647') : null].map(error, error != null ? '\n' +
        ('securityContext.supplementalGroups[' + string(int(i)) + '] ' + string(int(Group != null ? Group : 0)) + ' ' +
        error) : '')[0]).join() : '')
    - name: denialsOfEachAtLine226
      expression: >-
        variables.variants.map(one, one.?spec.?securityContext.orValue(null) != null ?
        (one.?spec.?securityContext.?seLinuxChangePolicy.orValue(null) != null ?
        [one.spec.securityContext.seLinuxChangePolicy == 'Recursive' ? dyn(null) : 'is not supported; use Recursive, or
        leave it out'].map(error, error != null ? '\n' + ('securityContext.seLinuxChangePolicy "' +
        one.spec.securityContext.seLinuxChangePolicy + '" ' + error) : '')[0] : '') : '')
    - name: denialsOfEachAtLine18
      expression: >-
        variables.variants.map(one, one.?spec.?securityContext.orValue(null) != null ?
        [one.?spec.?securityContext.?sysctls.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, sysctl, [[one.?spec.?securityContext.?sysctls.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(item, item.?name.orValue(null) != null ? item.name : '')].map(values,
        [dyn(values)[?int(i)].orValue(dyn(null))].map(value, value != '' && [dyn(values.transformList(i2, value2, value2
        == (value != null ? value : ''), i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] <
        i)[0])[0] ? '\n' + ('securityContext.sysctls[' + string(int(i)) + '].name "' +
        [dyn([one.?spec.?securityContext.?sysctls.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?name.orValue(null) != null ? item.name : ''))[?int(i)].orValue(dyn(null))].map(given,
        given != null ? given : '')[0] + '" is used twice; change or remove one') : '').join() : '')
    - name: denialsOfEachAtLine227
      expression: >-
        variables.variants.map(one, one.?spec.?securityContext.orValue(null) != null ?
        [one.?spec.?securityContext.?sysctls.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, sysctl, (sysctl.?name.orValue(null) != null ? sysctl.name : '') != '' ? [253 <
        [sysctl.?name.orValue(null) != null ? sysctl.name : ''].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0] || !(sysctl.?name.orValue(null) != null ? sysctl.name :
        '').matches(r'^[0-9a-z](?:[\-0-9_a-z]*[0-9a-z])?(?:[./][0-9a-z](?:[\-0-9_a-z]*[0-9a-z])?)*$') ? 'is not a
        sysctl; write a lower-case name such as net.core.somaxconn' : one.?spec.?hostNetwork.orValue(dyn(null)) == true
        && (sysctl.?name.orValue(null) != null ? sysctl.name : '').matches('^net[./]') ? 'would change the node, as
        hostNetwork is true; remove one' : one.?spec.?hostIPC.orValue(dyn(null)) == true && (sysctl.?name.orValue(null)
        != null ? sysctl.name :
        '').matches('^(?:kernel[./](?:sem|shm(?:all|max|mni|_rmid_forced)?|msg(?:max|mnb|mni)?)$|fs[./]mqueue[./])') ?
        dyn('would change the node, as hostIPC is true; remove one') : null].map(error, error != null ? '\n' +
        ('securityContext.sysctls[' + string(int(i)) + ']' + '.name "' + (sysctl.?name.orValue(null) != null ?
        sysctl.name : '') + '" ' + error) : '')[0] : '').join() : '')
    - name: denialsOfEachAtLine72
      expression: >-
        variables.variants.map(one, one.?spec.?hostPID.orValue(dyn(null)) == true ?
        (one.?spec.?shareProcessNamespace.orValue(dyn(null)) == true ? '\n' + 'shareProcessNamespace and hostPID are
        both true; keep only one' : '') : '')
    - name: denialsOfEachAtLine76
      expression: >-
        variables.variants.map(one, ['hostNetwork', 'hostPID', 'hostIPC'].map(key,
        one.?spec.?hostUsers.orValue(dyn(null)) == false ? (one.?spec[?key].orValue(dyn(null)) == true ? '\n' + (key + '
        is true, which "hostUsers: false" rules out; remove one') : '') : '').join())
    - name: denialsOfEachAtLine82
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        !(one.?spec.?hostUsers.orValue(null) == null || one.spec.hostUsers) ? (0 <
        (container.?volumeDevices.orValue(null) != null ? container.volumeDevices : []).size() ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": "hostUsers: false" rules out volumeDevices;
        remove one') : '') : '').join())
    - name: denialsOfEachAtLine228
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        container.?securityContext.orValue(null) != null ? (container.?securityContext.?runAsUser.orValue(null) != null
        ? [container.securityContext.runAsUser < 0 || 2147483647 < container.securityContext.runAsUser ? dyn('is out of
        range; use 0 to 2147483647') : null].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' + '.runAsUser ' +
        string(int(container.securityContext.runAsUser)) + ' ' + error) : '')[0] : '') : '').join())
    - name: denialsOfEachAtLine229
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        container.?securityContext.orValue(null) != null ? (container.?securityContext.?runAsGroup.orValue(null) != null
        ? [container.securityContext.runAsGroup < 0 || 2147483647 < container.securityContext.runAsGroup ? dyn('is out
        of range; use 0 to 2147483647') : null].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' + '.runAsGroup ' +
        string(int(container.securityContext.runAsGroup)) + ' ' + error) : '')[0] : '') : '').join())
    - name: denialsOfEachAtLine1233
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        container.?securityContext.orValue(null) != null ? (container.?securityContext.?seccompProfile.orValue(null) !=
        null ? (container.?securityContext.?seccompProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (container.?securityContext.?seccompProfile.?localhostProfile.orValue(null) == null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' + '.seccompProfile' + ' is
        of type Localhost but has no localhostProfile; add one') : '') : '') : '') : '').join())
    - name: denialsOfEachAtLine2210
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        container.?securityContext.orValue(null) != null ? (container.?securityContext.?seccompProfile.orValue(null) !=
        null ? (container.?securityContext.?seccompProfile.?localhostProfile.orValue(null) != null ?
        [container.?securityContext.?seccompProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (container.securityContext.seccompProfile.localhostProfile.startsWith('/') ? 'is absolute; remove the leading
        "/"' : container.securityContext.seccompProfile.localhostProfile.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a
        ".." part; write the path without it') : null) : 'is only for "type: Localhost"; remove it, or change the
        type'].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": securityContext' + '.seccompProfile' + '.localhostProfile "' +
        container.securityContext.seccompProfile.localhostProfile + '" ' + error) : '')[0] : '') : '') : '').join())
    - name: denialsOfEachAtLine1234
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        container.?securityContext.orValue(null) != null ? (container.?securityContext.?appArmorProfile.orValue(null) !=
        null ? (container.?securityContext.?appArmorProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (container.?securityContext.?appArmorProfile.?localhostProfile.orValue(null) == null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' + '.appArmorProfile' + ' is
        of type Localhost but has no localhostProfile; add one') : '') : '') : '') : '').join())
    - name: denialsOfEachAtLine2211
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        container.?securityContext.orValue(null) != null ? (container.?securityContext.?appArmorProfile.orValue(null) !=
        null ? (container.?securityContext.?appArmorProfile.?localhostProfile.orValue(null) != null ?
        [container.?securityContext.?appArmorProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        (container.securityContext.appArmorProfile.localhostProfile != '' &&
        container.securityContext.appArmorProfile.localhostProfile ==
        container.securityContext.appArmorProfile.localhostProfile.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?') &&
        container.securityContext.appArmorProfile.localhostProfile.size() +
        container.securityContext.appArmorProfile.localhostProfile.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 4095 ?
        dyn(null) : 'is not a profile\'s name; use 1 to 4095 characters, with no white space at either end') : 'is only
        for "type: Localhost"; remove it, or change the type'].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' + '.appArmorProfile' +
        '.localhostProfile "' + container.securityContext.appArmorProfile.localhostProfile + '" ' + error) : '')[0] :
        '') : '') : '').join())
    - name: denialsOfEachAtLine90
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        container.?securityContext.orValue(null) != null ? (container.?securityContext.?procMount.orValue(dyn(null)) ==
        'Unmasked' ? (one.?spec.?hostUsers.orValue(null) == null || one.spec.hostUsers ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' + '.procMount "Unmasked"
        needs a user namespace; set "hostUsers: false" on the Pod') : '') : '') : '').join())
    - name: denialsOfEachAtLine99
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        container.?securityContext.orValue(null) != null ?
        (container.?securityContext.?allowPrivilegeEscalation.orValue(dyn(null)) == false ?
        (container.?securityContext.?privileged.orValue(dyn(null)) == true && container.securityContext.privileged ||
        container.?securityContext.?privileged.orValue(dyn(null)) != true &&
        [container.?securityContext.?capabilities.orValue(null) == null ||
        container.?securityContext.?capabilities.?add.orValue(null) == null ? dyn(null) : 'CAP_SYS_ADMIN' in
        (container.?securityContext.?capabilities.?add.orValue(null) != null ?
        container.securityContext.capabilities.add : [])].map(value, value != null && value)[0] ? '\n' + ('container "'
        + (container.?name.orValue(null) != null ? container.name : '') + '": securityContext' +
        '.allowPrivilegeEscalation is false, which ' + (container.?securityContext.?privileged.orValue(dyn(null)) ==
        true ? '"privileged: true"' : 'adding CAP_SYS_ADMIN') + ' contradicts; remove one') : '') : '') : '').join())
    - name: outcomes
      expression: >-
        variables.variants.transformList(index, unused, [variables.denialsOfEachAtLine22[index],
        variables.denialsOfEachAtLine222[index], variables.denialsOfEachAtLine123[index],
        variables.denialsOfEachAtLine223[index], variables.denialsOfEachAtLine1232[index],
        variables.denialsOfEachAtLine224[index], variables.denialsOfEachAtLine225[index],
        variables.denialsOfEachAtLine51[index], variables.denialsOfEachAtLine226[index],
        variables.denialsOfEachAtLine18[index], variables.denialsOfEachAtLine227[index],
        variables.denialsOfEachAtLine72[index], variables.denialsOfEachAtLine76[index],
        variables.denialsOfEachAtLine82[index], variables.denialsOfEachAtLine228[index],
        variables.denialsOfEachAtLine229[index], variables.denialsOfEachAtLine1233[index],
        variables.denialsOfEachAtLine2210[index], variables.denialsOfEachAtLine1234[index],
        variables.denialsOfEachAtLine2211[index], variables.denialsOfEachAtLine90[index],
        variables.denialsOfEachAtLine99[index]].join()).map(outcome, outcome.split('\n'))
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
        [variables.denialsAtLine22, variables.denialsAtLine222, variables.denialsAtLine123, variables.denialsAtLine223,
        variables.denialsAtLine1232, variables.denialsAtLine224, variables.denialsAtLine225, variables.denialsAtLine51,
        variables.denialsAtLine226, variables.denialsAtLine18, variables.denialsAtLine227, variables.denialsAtLine72,
        variables.denialsAtLine76, variables.denialsAtLine82, variables.denialsAtLine228, variables.denialsAtLine229,
        variables.denialsAtLine1233, variables.denialsAtLine2210, variables.denialsAtLine1234,
        variables.denialsAtLine2211, variables.denialsAtLine90, variables.denialsAtLine99].join()) : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-security-context
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-security-context
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-security-context
  validationActions:
    - Deny
    - Audit
