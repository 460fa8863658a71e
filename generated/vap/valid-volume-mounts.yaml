# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-volume-mounts
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: Each volume mount and block device names a volume, and has a path of its own.
    source: policies-src/validation/valid-volume-mounts/policy.ts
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
    - name: names
      expression: >-
        [variables.pod.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?name.orValue(null) != null ? volume.name : '')
    - name: value
      expression: variables.names.size()
    - name: holds
      expression: 0 < variables.value
    - name: value2
      expression: variables.names.join(', ')
    - name: value3
      expression: "', or use one of ' + variables.value2"
    - name: value4
      expression: "variables.holds ? variables.value3 : ''"
    - name: value5
      expression: "'is not a volume of the Pod; add it to volumes' + variables.value4"
    - name: denialsAtLine22
      expression: >-
        variables.allContainers.map(container, request.kind.kind != 'StatefulSet' ?
        [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Mount,
        (Mount.?name.orValue(null) != null ? Mount.name : '') != '' ? [[Mount.?name.orValue(null) != null ? Mount.name :
        ''].map(name, name in variables.names ? dyn(null) : variables.value5)[0]].map(error, error != null ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": volumeMounts[' +
        string(int(i)) + ']' + '.name "' + (Mount.?name.orValue(null) != null ? Mount.name : '') + '" ' + error) :
        '')[0] : '').join() : '').join()
    - name: claims
      expression: >-
        [variables.pod.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?persistentVolumeClaim.orValue(null) != null || volume.?ephemeral.orValue(null) != null, volume != null ?
        volume : {})
    - name: denialsAtLine222
      expression: >-
        variables.allContainers.map(container, request.kind.kind != 'StatefulSet' ?
        [container.?volumeDevices.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Device,
        (Device.?name.orValue(null) != null ? Device.name : '') != '' ? [variables.claims.exists(claim,
        (claim.?name.orValue(null) != null ? claim.name : '') == (Device.?name.orValue(null) != null ? Device.name :
        '')) ? null : [[Device.?name.orValue(null) != null ? Device.name : ''].map(name, name in variables.names ?
        dyn(null) : variables.value5)[0]].map(given, given != null ? given : 'cannot be a block device; use a
        persistentVolumeClaim or an ephemeral volume')[0]].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": volumeDevices[' + string(int(i)) + ']' +
        '.name "' + (Device.?name.orValue(null) != null ? Device.name : '') + '" ' + error) : '')[0] : '').join() :
        '').join()
    - name: dropped
      expression: >-
        [variables.pod.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?image.orValue(null) != null, volume.?name.orValue(null) != null ? volume.name : '')
    - name: denialsAtLine39
      expression: >-
        variables.allContainers.map(container, [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Mount, !((Mount.?name.orValue(null) != null ? Mount.name : '') in
        variables.dropped) ? ([[container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(Mount2, (Mount2.?name.orValue(null) != null ? Mount2.name : '') in variables.dropped ? '' :
        Mount2.?mountPath.orValue(null) != null ? Mount2.mountPath : '')].map(values,
        dyn(values)[?int(i)].orValue(dyn(null)) != '' && [dyn(values.transformList(i2, item, item ==
        [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i)[0] ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": volumeMounts[' + string(int(i)) + ']' +
        '.mountPath "' + (Mount.?mountPath.orValue(null) != null ? Mount.mountPath : '') + '" is used twice; change or
        remove one') : '') : '').join()).join()
    - name: denialsAtLine223
      expression: >-
        variables.allContainers.map(container, [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Mount, !((Mount.?name.orValue(null) != null ? Mount.name : '') in
        variables.dropped) ? (Mount.?subPath.orValue(dyn(null)) != '' ? (Mount.?subPath.orValue(null) != null ?
        [Mount.subPath.startsWith('/') ? 'is absolute; remove the leading "/"' :
        Mount.subPath.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') :
        null].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name
        : '') + '": volumeMounts[' + string(int(i)) + ']' + '.subPath "' + Mount.subPath + '" ' + error) : '')[0] : '')
        : '') : '').join()).join()
    - name: denialsAtLine224
      expression: >-
        variables.allContainers.map(container, [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Mount, !((Mount.?name.orValue(null) != null ? Mount.name : '') in
        variables.dropped) ? (Mount.?subPathExpr.orValue(dyn(null)) != '' ? (Mount.?subPathExpr.orValue(null) != null ?
        [(Mount.?subPath.orValue(null) != null ? Mount.subPath : '') != '' ? 'is set beside subPath; keep only one' :
        Mount.subPathExpr.startsWith('/') ? 'is absolute; remove the leading "/"' :
        Mount.subPathExpr.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') :
        null].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name
        : '') + '": volumeMounts[' + string(int(i)) + ']' + '.subPathExpr "' + Mount.subPathExpr + '" ' + error) :
        '')[0] : '') : '') : '').join()).join()
    - name: denialsAtLine54
      expression: >-
        variables.allContainers.map(container, [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Mount, !((Mount.?name.orValue(null) != null ? Mount.name : '') in
        variables.dropped) ? (Mount.?mountPropagation.orValue(dyn(null)) == 'Bidirectional' ?
        (!(container.?securityContext.?privileged.orValue(null) != null && container.securityContext.privileged) ? '\n'
        + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": volumeMounts[' +
        string(int(i)) + ']' + '.mountPropagation "Bidirectional" is only for a privileged container; use
        HostToContainer, or set securityContext.privileged') : '') : '') : '').join()).join()
    - name: denialsAtLine225
      expression: >-
        variables.allContainers.map(container, [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Mount, !((Mount.?name.orValue(null) != null ? Mount.name : '') in
        variables.dropped) ? (Mount.?recursiveReadOnly.orValue(null) != null ? [Mount.recursiveReadOnly == 'Disabled' ?
        null : Mount.recursiveReadOnly != 'Enabled' && Mount.recursiveReadOnly != 'IfPossible' ? 'is not a mode; use
        Disabled, IfPossible or Enabled' : Mount.?readOnly.orValue(dyn(null)) != true ? 'is only for a read-only mount;
        add "readOnly: true"' : (Mount.?mountPropagation.orValue(null) != null ? Mount.mountPropagation : 'None') ==
        'None' ? dyn(null) : 'rules out mountPropagation; remove one'].map(error, error != null ? '\n' + ('container "'
        + (container.?name.orValue(null) != null ? container.name : '') + '": volumeMounts[' + string(int(i)) + ']' +
        '.recursiveReadOnly "' + Mount.recursiveReadOnly + '" ' + error) : '')[0] : '') : '').join()).join()
    - name: denialsAtLine18
      expression: >-
        variables.allContainers.map(container, [container.?volumeDevices.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Device, [[container.?volumeDevices.orValue(dyn(null))].map(given, given != null
        ? given : [])[0].map(item, item.?name.orValue(null) != null ? item.name : '')].map(values,
        dyn(values)[?int(i)].orValue(dyn(null)) != '' && [dyn(values.transformList(i2, item, item ==
        [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": volumeDevices' + '[' + string(int(i)) +
        '].name "' + [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is used
        twice; change or remove one') : '')[0]).join()).join()
    - name: denialsAtLine182
      expression: >-
        variables.allContainers.map(container, [container.?volumeDevices.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Device, [[container.?volumeDevices.orValue(dyn(null))].map(given, given != null
        ? given : [])[0].map(item, item.?devicePath.orValue(null) != null ? item.devicePath : '')].map(values,
        dyn(values)[?int(i)].orValue(dyn(null)) != '' && [dyn(values.transformList(i2, item, item ==
        [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": volumeDevices' + '[' + string(int(i)) +
        '].devicePath "' + [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is
        used twice; change or remove one') : '')[0]).join()).join()
    - name: denialsAtLine226
      expression: >-
        variables.allContainers.map(container, [container.?volumeDevices.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Device, (Device.?name.orValue(null) != null ? Device.name : '') != '' ?
        [[container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given : [])[0].exists(mount,
        (mount.?name.orValue(null) != null ? mount.name : '') == (Device.?name.orValue(null) != null ? Device.name :
        '')) ? dyn('is in volumeMounts too; keep only one') : null].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": volumeDevices' + '[' + string(int(i)) + ']'
        + '.name "' + (Device.?name.orValue(null) != null ? Device.name : '') + '" ' + error) : '')[0] :
        '').join()).join()
    - name: denialsAtLine227
      expression: >-
        variables.allContainers.map(container, [container.?volumeDevices.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Device, (Device.?devicePath.orValue(null) != null ? Device.devicePath : '') !=
        '' ? [(Device.?devicePath.orValue(null) != null ? Device.devicePath : '') in
        [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Mount,
        (Mount.?name.orValue(null) != null ? Mount.name : '') in variables.dropped ? '' : Mount.?mountPath.orValue(null)
        != null ? Mount.mountPath : '') ? 'is a mountPath too; change one' : [Device.?devicePath.orValue(null) != null ?
        Device.devicePath : ''].map(path, path.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path
        without it') : null)[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) !=
        null ? container.name : '') + '": volumeDevices' + '[' + string(int(i)) + ']' + '.devicePath "' +
        (Device.?devicePath.orValue(null) != null ? Device.devicePath : '') + '" ' + error) : '')[0] :
        '').join()).join()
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
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        request.kind.kind != 'StatefulSet' ? [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Mount, (Mount.?name.orValue(null) != null ? Mount.name : '') != '' ?
        [[Mount.?name.orValue(null) != null ? Mount.name : ''].map(name,
        [[one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?name.orValue(null) != null ? volume.name : '')].map(names, name in names ? dyn(null) : 'is not a volume
        of the Pod; add it to volumes' + (0 < names.size() ? ', or use one of ' + names.join(', ') :
        ''))[0])[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": volumeMounts[' + string(int(i)) + ']' + '.name "' + (Mount.?name.orValue(null) !=
        null ? Mount.name : '') + '" ' + error) : '')[0] : '').join() : '').join())
    - name: denialsOfEachAtLine222
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        request.kind.kind != 'StatefulSet' ? [container.?volumeDevices.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Device, (Device.?name.orValue(null) != null ? Device.name : '') != '' ?
        [[one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?persistentVolumeClaim.orValue(null) != null || volume.?ephemeral.orValue(null) != null, volume != null ?
        volume : {}).exists(claim, (claim.?name.orValue(null) != null ? claim.name : '') == (Device.?name.orValue(null)
        != null ? Device.name : '')) ? null : [[Device.?name.orValue(null) != null ? Device.name : ''].map(name,
        [[one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?name.orValue(null) != null ? volume.name : '')].map(names, name in names ? dyn(null) : 'is not a volume
        of the Pod; add it to volumes' + (0 < names.size() ? ', or use one of ' + names.join(', ') :
        ''))[0])[0]].map(given, given != null ? given : 'cannot be a block device; use a persistentVolumeClaim or an
        ephemeral volume')[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null
        ? container.name : '') + '": volumeDevices[' + string(int(i)) + ']' + '.name "' + (Device.?name.orValue(null) !=
        null ? Device.name : '') + '" ' + error) : '')[0] : '').join() : '').join())
    - name: denialsOfEachAtLine39
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Mount,
        [[one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?image.orValue(null) != null, volume.?name.orValue(null) != null ? volume.name : '')].map(dropped,
        !((Mount.?name.orValue(null) != null ? Mount.name : '') in dropped) ?
        ([[container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Mount2,
        (Mount2.?name.orValue(null) != null ? Mount2.name : '') in dropped ? '' : Mount2.?mountPath.orValue(null) !=
        null ? Mount2.mountPath : '')].map(values, dyn(values)[?int(i)].orValue(dyn(null)) != '' &&
        [dyn(values.transformList(i2, item, item == [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ?
        given : '')[0], i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i)[0] ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": volumeMounts[' +
        string(int(i)) + ']' + '.mountPath "' + (Mount.?mountPath.orValue(null) != null ? Mount.mountPath : '') + '" is
        used twice; change or remove one') : '') : '')[0]).join()).join())
    - name: denialsOfEachAtLine223
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Mount,
        !((Mount.?name.orValue(null) != null ? Mount.name : '') in [one.?spec.?volumes.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].map(volume, volume.?image.orValue(null) != null, volume.?name.orValue(null) !=
        null ? volume.name : '')) ? (Mount.?subPath.orValue(dyn(null)) != '' ? (Mount.?subPath.orValue(null) != null ?
        [Mount.subPath.startsWith('/') ? 'is absolute; remove the leading "/"' :
        Mount.subPath.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') :
        null].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name
        : '') + '": volumeMounts[' + string(int(i)) + ']' + '.subPath "' + Mount.subPath + '" ' + error) : '')[0] : '')
        : '') : '').join()).join())
    - name: denialsOfEachAtLine224
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Mount,
        !((Mount.?name.orValue(null) != null ? Mount.name : '') in [one.?spec.?volumes.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].map(volume, volume.?image.orValue(null) != null, volume.?name.orValue(null) !=
        null ? volume.name : '')) ? (Mount.?subPathExpr.orValue(dyn(null)) != '' ? (Mount.?subPathExpr.orValue(null) !=
        null ? [(Mount.?subPath.orValue(null) != null ? Mount.subPath : '') != '' ? 'is set beside subPath; keep only
        one' : Mount.subPathExpr.startsWith('/') ? 'is absolute; remove the leading "/"' :
        Mount.subPathExpr.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') :
        null].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name
        : '') + '": volumeMounts[' + string(int(i)) + ']' + '.subPathExpr "' + Mount.subPathExpr + '" ' + error) :
        '')[0] : '') : '') : '').join()).join())
    - name: denialsOfEachAtLine54
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Mount,
        !((Mount.?name.orValue(null) != null ? Mount.name : '') in [one.?spec.?volumes.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].map(volume, volume.?image.orValue(null) != null, volume.?name.orValue(null) !=
        null ? volume.name : '')) ? (Mount.?mountPropagation.orValue(dyn(null)) == 'Bidirectional' ?
        (!(container.?securityContext.?privileged.orValue(null) != null && container.securityContext.privileged) ? '\n'
        + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": volumeMounts[' +
        string(int(i)) + ']' + '.mountPropagation "Bidirectional" is only for a privileged container; use
        HostToContainer, or set securityContext.privileged') : '') : '') : '').join()).join())
    - name: denialsOfEachAtLine225
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Mount,
        !((Mount.?name.orValue(null) != null ? Mount.name : '') in [one.?spec.?volumes.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].map(volume, volume.?image.orValue(null) != null, volume.?name.orValue(null) !=
        null ? volume.name : '')) ? (Mount.?recursiveReadOnly.orValue(null) != null ? [Mount.recursiveReadOnly ==
        'Disabled' ? null : Mount.recursiveReadOnly != 'Enabled' && Mount.recursiveReadOnly != 'IfPossible' ? 'is not a
        mode; use Disabled, IfPossible or Enabled' : Mount.?readOnly.orValue(dyn(null)) != true ? 'is only for a
        read-only mount; add "readOnly: true"' : (Mount.?mountPropagation.orValue(null) != null ? Mount.mountPropagation
        : 'None') == 'None' ? dyn(null) : 'rules out mountPropagation; remove one'].map(error, error != null ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": volumeMounts[' +
        string(int(i)) + ']' + '.recursiveReadOnly "' + Mount.recursiveReadOnly + '" ' + error) : '')[0] : '') :
        '').join()).join())
    - name: denialsOfEachAtLine18
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?volumeDevices.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Device,
        [[container.?volumeDevices.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?name.orValue(null) != null ? item.name : '')].map(values, dyn(values)[?int(i)].orValue(dyn(null)) != '' &&
        [dyn(values.transformList(i2, item, item == [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ?
        given : '')[0], i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('container
        "' + (container.?name.orValue(null) != null ? container.name : '') + '": volumeDevices' + '[' + string(int(i)) +
        '].name "' + [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is used
        twice; change or remove one') : '')[0]).join()).join())
    - name: denialsOfEachAtLine182
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?volumeDevices.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Device,
        [[container.?volumeDevices.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?devicePath.orValue(null) != null ? item.devicePath : '')].map(values,
        dyn(values)[?int(i)].orValue(dyn(null)) != '' && [dyn(values.transformList(i2, item, item ==
        [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": volumeDevices' + '[' + string(int(i)) +
        '].devicePath "' + [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is
        used twice; change or remove one') : '')[0]).join()).join())
    - name: denialsOfEachAtLine226
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?volumeDevices.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Device,
        (Device.?name.orValue(null) != null ? Device.name : '') != '' ?
        [[container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given : [])[0].exists(mount,
        (mount.?name.orValue(null) != null ? mount.name : '') == (Device.?name.orValue(null) != null ? Device.name :
        '')) ? dyn('is in volumeMounts too; keep only one') : null].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": volumeDevices' + '[' + string(int(i)) + ']'
        + '.name "' + (Device.?name.orValue(null) != null ? Device.name : '') + '" ' + error) : '')[0] :
        '').join()).join())
    - name: denialsOfEachAtLine227
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?volumeDevices.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Device,
        (Device.?devicePath.orValue(null) != null ? Device.devicePath : '') != '' ? [(Device.?devicePath.orValue(null)
        != null ? Device.devicePath : '') in [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].map(Mount, (Mount.?name.orValue(null) != null ? Mount.name : '') in
        [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?image.orValue(null) != null, volume.?name.orValue(null) != null ? volume.name : '') ? '' :
        Mount.?mountPath.orValue(null) != null ? Mount.mountPath : '') ? 'is a mountPath too; change one' :
        [Device.?devicePath.orValue(null) != null ? Device.devicePath : ''].map(path,
        path.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') : null)[0]].map(error,
        error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '":
        volumeDevices' + '[' + string(int(i)) + ']' + '.devicePath "' + (Device.?devicePath.orValue(null) != null ?
        Device.devicePath : '') + '" ' + error) : '')[0] : '').join()).join())
    - name: outcomes
      expression: >-
        variables.variants.transformList(index, unused, [variables.denialsOfEachAtLine22[index],
        variables.denialsOfEachAtLine222[index], variables.denialsOfEachAtLine39[index],
        variables.denialsOfEachAtLine223[index], variables.denialsOfEachAtLine224[index],
        variables.denialsOfEachAtLine54[index], variables.denialsOfEachAtLine225[index],
        variables.denialsOfEachAtLine18[index], variables.denialsOfEachAtLine182[index],
        variables.denialsOfEachAtLine226[index], variables.denialsOfEachAtLine227[index]].join()).map(outcome,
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
        [variables.denialsAtLine22, variables.denialsAtLine222, variables.denialsAtLine39, variables.denialsAtLine223,
        variables.denialsAtLine224, variables.denialsAtLine54, variables.denialsAtLine225, variables.denialsAtLine18,
        variables.denialsAtLine182, variables.denialsAtLine226, variables.denialsAtLine227].join()) : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-volume-mounts
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-volume-mounts
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-volume-mounts
  validationActions:
    - Deny
    - Audit
