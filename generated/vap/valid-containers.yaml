# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-containers
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: Each container has an image and a name of its own, and a new Pod has no ephemeral one.
    source: policies-src/validation/valid-containers/policy.ts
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
    - name: denialsAtLine38
      expression: >-
        variables.allContainers.map(Container, [(Container.?name.orValue(null) != null ? Container.name : '') == '' ?
        null : [Container.?name.orValue(null) != null ? Container.name : ''].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 && text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ?
        dyn(null) : 'is not a DNS label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each
        end')[0]].map(error, error != null ? '\n' + ('container name "' + (Container.?name.orValue(null) != null ?
        Container.name : '') + '" ' + error) : '')[0]).join()
    - name: names
      expression: >-
        variables.allContainers.map(Container2, Container2.?name.orValue(null) != null ? Container2.name : '')
    - name: denialsAtLine39
      expression: >-
        variables.allContainers.transformList(i, Container,
        [dyn(variables.names)[?int(i)].orValue(dyn(null))].map(value, value != '' &&
        [dyn(variables.names.transformList(i2, name, name == (value != null ? value : ''),
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i)[0] ? '\n' + ('two containers are
        named "' + (Container.?name.orValue(null) != null ? Container.name : '') + '"; rename one') : '').join()
    - name: denialsAtLine41
      expression: >-
        variables.allContainers.map(Container, (Container.?image.orValue(null) != null ? Container.image : '') == '' ?
        '\n' + ('container "' + (Container.?name.orValue(null) != null ? Container.name : '') + '" has no image; set
        one') : '').join()
    - name: denialsAtLine44
      expression: >-
        variables.allContainers.map(Container, (Container.?image.orValue(null) != null ? Container.image : '') != '' ?
        (Container.image != Container.image.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?') ? '\n' + ('container "' +
        (Container.?name.orValue(null) != null ? Container.name : '') + '": image "' + Container.image + '" starts or
        ends with white space; remove it') : '') : '').join()
    - name: holds
      expression: >-
        (variables.pod.?metadata.?uid.orValue(null) != null ? variables.pod.metadata.uid : '') != ''
    - name: isStoredPod
      expression: request.kind.kind == 'Pod' && (request.operation == 'UPDATE' || variables.holds)
    - name: scheduledContainers
      expression: variables.initContainers + variables.containers
    - name: targets
      expression: >-
        variables.scheduledContainers.map(Container, Container.?name.orValue(null) != null ? Container.name : '')
    - name: value
      expression: variables.targets.join(', ')
    - name: denialsAtLine70
      expression: >-
        variables.isStoredPod ? [variables.pod.?spec.?ephemeralContainers.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].map(container, (container.?targetContainerName.orValue(null) != null ?
        container.targetContainerName : '') != '' ? (!(container.targetContainerName in variables.targets) ? '\n' +
        ('ephemeral container "' + (container.?name.orValue(null) != null ? container.name : '') + '"' + ' targets "' +
        container.targetContainerName + '", which the Pod does not have; use one of ' + variables.value) : '') :
        '').join() : ''
    - name: NOT_FOR_EPHEMERAL
      expression: "['ports', 'resizePolicy', 'lifecycle', 'livenessProbe', 'readinessProbe', 'startupProbe']"
    - name: denialsAtLine77
      expression: >-
        variables.isStoredPod ? [variables.pod.?spec.?ephemeralContainers.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].map(container, variables.NOT_FOR_EPHEMERAL.map(key, container[?key].orValue(null) != null ? '\n'
        + ('ephemeral container "' + (container.?name.orValue(null) != null ? container.name : '') + '"' + ' cannot have
        ' + key + '; remove it') : '').join()).join() : ''
    - name: denialsAtLine81
      expression: >-
        variables.isStoredPod ? [variables.pod.?spec.?ephemeralContainers.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].map(container, 0 < [container.?resources.orValue(dyn(null))].map(requirements,
        [requirements.?limits.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key, key))[0] +
        [requirements.?requests.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0])[0].size() || container.?resources.?claims.orValue(null) != null ? '\n' + ('ephemeral container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '"' + ' cannot have resources; remove them') :
        '').join() : ''
    - name: denialsAtLine85
      expression: >-
        variables.isStoredPod ? [variables.pod.?spec.?ephemeralContainers.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].map(container, [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(mount, (mount.?subPath.orValue(null) != null ? mount.subPath : '') != '' && mount.subPath != '' ||
        (mount.?subPath.orValue(null) != null ? mount.subPath : '') == '' && (mount.?subPathExpr.orValue(null) != null ?
        mount.subPathExpr : '') != '' ? '\n' + ('ephemeral container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '"' + ' cannot mount a part of volume "' + (mount.?name.orValue(null) != null ?
        mount.name : '') + '"; remove subPath and subPathExpr') : '').join()).join() : ''
    - name: holds2
      expression: "!variables.isStoredPod"
    - name: value2
      expression: >-
        (variables.pod.?spec.?ephemeralContainers.orValue(null) != null ? variables.pod.spec.ephemeralContainers :
        []).size()
    - name: holds3
      expression: 0 < variables.value2
    - name: denialsAtLine55
      expression: >-
        variables.holds2 ? (variables.holds3 ? '\n' + 'ephemeralContainers can only be added to a running Pod; remove
        them, and use kubectl debug' : '') : ''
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine38, variables.denialsAtLine39,
        variables.denialsAtLine41, variables.denialsAtLine44, variables.denialsAtLine70, variables.denialsAtLine77,
        variables.denialsAtLine81, variables.denialsAtLine85, variables.denialsAtLine55].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-containers
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-containers
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-containers
  validationActions:
    - Deny
    - Audit
