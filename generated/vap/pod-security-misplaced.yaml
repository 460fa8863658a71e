# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-pod-security-misplaced
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: Pod Security levels are written as labels of a Namespace. Anywhere else they do nothing.
    source: policies-src/pod-security/pod-security-misplaced/policy.ts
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
          - namespaces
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
    - name: workloadMetadata
      expression: "object.?metadata.orValue(null) != null ? object.metadata : {}"
    - name: KEYS
      expression: >-
        ['pod-security.kubernetes.io/enforce', 'pod-security.kubernetes.io/enforce-version',
        'pod-security.kubernetes.io/warn', 'pod-security.kubernetes.io/warn-version',
        'pod-security.kubernetes.io/audit', 'pod-security.kubernetes.io/audit-version']
    - name: denialsAtLine28
      expression: >-
        request.kind.kind == 'Namespace' ? variables.KEYS.map(each,
        object.?metadata.?annotations.orValue(dyn(null))[?each].orValue(null) != null &&
        object.?metadata.?annotations.orValue(dyn(null))[?each].orValue(dyn(null)) !=
        object.?metadata.?labels.orValue(dyn(null))[?each].orValue(dyn(null)) ? '\n' + ('annotation ' + each + ' does
        nothing, as Pod Security reads only labels; move it to metadata.labels') : '').join() : ''
    - name: value
      expression: >-
        dyn({'what': dyn('label'), 'owner': dyn(request.kind.kind), 'map':
        variables.workloadMetadata.?labels.orValue(dyn(null))})
    - name: value2
      expression: >-
        dyn({'what': dyn('annotation'), 'owner': dyn(request.kind.kind), 'map':
        variables.workloadMetadata.?annotations.orValue(dyn(null))})
    - name: template
      expression: "request.kind.kind == 'Pod' ? 'Pod' : 'Pod template'"
    - name: value3
      expression: >-
        dyn({'what': dyn('label'), 'owner': dyn(variables.template), 'map': object.?metadata.?labels.orValue(dyn(null))})
    - name: value4
      expression: >-
        dyn({'what': dyn('annotation'), 'owner': dyn(variables.template), 'map':
        object.?metadata.?annotations.orValue(dyn(null))})
    - name: places
      expression: "[variables.value, variables.value2, variables.value3, variables.value4]"
    - name: denialsAtLine47
      expression: >-
        request.kind.kind != 'Namespace' ? variables.places.map(place, [place.?map.orValue(dyn(null))].map(holder,
        holder == null ? [] : holder.filter(key, holder[key] != null))[0].map(each, each in variables.KEYS ? '\n' +
        (place.what + ' ' + each + ' does nothing on a ' + place.owner + ', as Pod Security reads only the Namespace\'s
        labels; label the Namespace, or use another one for Pods that need another level') : '').join()).join() : ''
    - name: knownNamespace
      expression: dyn(namespaceObject)
    - name: holds
      expression: variables.knownNamespace == null
    - name: metadata
      expression: >-
        variables.knownNamespace.?metadata.orValue(null) != null ? variables.knownNamespace.metadata : {}
    - name: theNamespace
      expression: "variables.holds ? null : variables.metadata"
    - name: annotations
      expression: variables.theNamespace.?annotations.orValue(dyn(null))
    - name: podsecuritykubernetesioenforce
      expression: variables.annotations[?'pod-security.kubernetes.io/enforce'].orValue(dyn(null))
    - name: holds2
      expression: variables.podsecuritykubernetesioenforce == null
    - name: holds3
      expression: "!variables.holds2"
    - name: labels
      expression: variables.theNamespace.?labels.orValue(dyn(null))
    - name: podsecuritykubernetesioenforce2
      expression: variables.labels[?'pod-security.kubernetes.io/enforce'].orValue(dyn(null))
    - name: holds4
      expression: variables.podsecuritykubernetesioenforce2 == null
    - name: namespaceOf
      expression: >-
        (object.?metadata.?namespace.orValue(null) != null ? object.metadata.namespace : '') == '' ? 'default' :
        object.?metadata.?namespace.orValue(null) != null ? object.metadata.namespace : ''
    - name: value5
      expression: >-
        'namespace "' + variables.namespaceOf + '" has pod-security.kubernetes.io/enforce=' +
        variables.podsecuritykubernetesioenforce + ' only as an annotation, so that level is not enforced; make it a
        label of the Namespace'
    - name: denialsAtLine59
      expression: >-
        request.kind.kind != 'Namespace' ? (variables.holds3 ? (variables.holds4 ? '\n' + variables.value5 : '') : '') :
        ''
    - name: denialsAtLine282
      expression: >-
        request.kind.kind == 'Namespace' ? variables.KEYS.map(each,
        variables.pod.?metadata.?annotations.orValue(dyn(null))[?each].orValue(null) != null &&
        variables.pod.?metadata.?annotations.orValue(dyn(null))[?each].orValue(dyn(null)) !=
        variables.pod.?metadata.?labels.orValue(dyn(null))[?each].orValue(dyn(null)) ? '\n' + ('annotation ' + each + '
        does nothing, as Pod Security reads only labels; move it to metadata.labels') : '').join() : ''
    - name: value6
      expression: >-
        dyn({'what': dyn('label'), 'owner': dyn(variables.template), 'map':
        variables.pod.?metadata.?labels.orValue(dyn(null))})
    - name: value7
      expression: >-
        dyn({'what': dyn('annotation'), 'owner': dyn(variables.template), 'map':
        variables.pod.?metadata.?annotations.orValue(dyn(null))})
    - name: places2
      expression: "[variables.value, variables.value2, variables.value6, variables.value7]"
    - name: denialsAtLine472
      expression: >-
        request.kind.kind != 'Namespace' ? variables.places2.map(place, [place.?map.orValue(dyn(null))].map(holder,
        holder == null ? [] : holder.filter(key, holder[key] != null))[0].map(each, each in variables.KEYS ? '\n' +
        (place.what + ' ' + each + ' does nothing on a ' + place.owner + ', as Pod Security reads only the Namespace\'s
        labels; label the Namespace, or use another one for Pods that need another level') : '').join()).join() : ''
    - name: namespaceOf2
      expression: >-
        (variables.pod.?metadata.?namespace.orValue(null) != null ? variables.pod.metadata.namespace : '') == '' ?
        'default' : variables.pod.?metadata.?namespace.orValue(null) != null ? variables.pod.metadata.namespace : ''
    - name: value8
      expression: >-
        'namespace "' + variables.namespaceOf2 + '" has pod-security.kubernetes.io/enforce=' +
        variables.podsecuritykubernetesioenforce + ' only as an annotation, so that level is not enforced; make it a
        label of the Namespace'
    - name: denialsAtLine592
      expression: >-
        request.kind.kind != 'Namespace' ? (variables.holds3 ? (variables.holds4 ? '\n' + variables.value8 : '') : '') :
        ''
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
        !variables.onlyRemovesFinalizers ? (variables.kind == 'Namespace' ? variables.denialsAtLine28 +
        variables.denialsAtLine47 + variables.denialsAtLine59 : '') + (variables.kind in ['Pod',
        'ReplicationController', 'apps/DaemonSet', 'apps/Deployment', 'apps/ReplicaSet', 'apps/StatefulSet',
        'batch/CronJob', 'batch/Job'] ? variables.denialsAtLine282 + variables.denialsAtLine472 +
        variables.denialsAtLine592 : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks pod-security-misplaced
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-pod-security-misplaced
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-pod-security-misplaced
  validationActions:
    - Warn
    - Audit
