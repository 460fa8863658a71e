# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-name
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: An object has a name of the form that its kind demands, and a valid namespace.
    source: policies-src/validation/valid-name/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - "*"
        apiVersions:
          - "*"
        operations:
          - CREATE
        resources:
          - "*"
      - apiGroups:
          - ""
        apiVersions:
          - "*"
        operations:
          - CREATE
        resources:
          - pods/ephemeralcontainers
          - pods/resize
  matchConditions:
    - name: not-vital-to-the-cluster
      expression: >-
        !(dyn(request).?userInfo.?username.orValue('') in ['system:apiserver',
        'system:serviceaccount:kube-system:attachdetach-controller',
        'system:serviceaccount:kube-system:root-ca-cert-publisher',
        'system:serviceaccount:kube-system:service-account-controller'] ||
        dyn(request).?userInfo.?username.orValue('').matches('^system:(kube-(controller-manager|scheduler|proxy)$|node:|bootstrap:|serviceaccount:kube-system:)')
        && (request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind) in
        ['Endpoints', 'Event', 'Node', 'certificates.k8s.io/CertificateSigningRequest', 'coordination.k8s.io/Lease',
        'discovery.k8s.io/EndpointSlice', 'events.k8s.io/Event', 'storage.k8s.io/CSINode'])
  variables:
    - name: groupOf
      expression: "object.apiVersion.contains('/') ? object.apiVersion.split('/')[0] : ''"
    - name: holds
      expression: >-
        variables.groupOf.matches(r'^(?:|apps|autoscaling|batch|policy|(?:admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$')
    - name: isBuiltIn
      expression: object.apiVersion != '' && variables.holds
    - name: holds2
      expression: >-
        variables.isBuiltIn &&
        !object.kind.matches(r'^(?:Binding|ComponentStatus|Config|Status|[^\n\r\x{2028}\x{2029}]*List|)$')
    - name: holds3
      expression: "!variables.isBuiltIn"
    - name: holds4
      expression: variables.groupOf.contains('.')
    - name: holds5
      expression: >-
        variables.groupOf.matches(r'^(?:(?:admission|audit|authentication|authorization|client\.authentication|kubeadm|meta)\.k8s\.io|kind\.x-k8s\.io|k3d\.io|eksctl\.io|kpt\.dev|(?:[^\n\r\x{2028}\x{2029}]+\.)?config\.(?:k8s|kubernetes)\.io)$')
    - name: holds6
      expression: "!variables.holds5"
    - name: isForToolsOnly
      expression: >-
        object.?metadata.?annotations[?'config.kubernetes.io/local-config'].orValue(dyn(null)) == 'true'
    - name: holds7
      expression: variables.holds3 && variables.holds4 && variables.holds6 && !variables.isForToolsOnly
    - name: isStored
      expression: variables.holds2 || variables.holds7
    - name: holds8
      expression: "(object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') != ''"
    - name: holds9
      expression: >-
        variables.holds8 || (object.?metadata.?generateName.orValue(null) != null ? object.metadata.generateName : '')
        == ''
    - name: value
      expression: >-
        [[[object.?metadata.?generateName.orValue(null) != null ? object.metadata.generateName : ''].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(0, units.size() < 58 ? units.size() :
        58))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]
    - name: value2
      expression: variables.value + 'xxxxx'
    - name: finalName
      expression: >-
        variables.holds9 ? (object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') : variables.value2
    - name: holds10
      expression: variables.finalName == ''
    - name: holds11
      expression: variables.isBuiltIn && object.kind != 'LimitRange'
    - name: holds12
      expression: object.?spec.orValue(null) != null || object.?metadata.?labels.orValue(null) != null
    - name: holds13
      expression: variables.holds3 && variables.holds12
    - name: needsName
      expression: variables.holds11 || variables.holds13
    - name: denialsAtLine51
      expression: >-
        variables.isStored ? (variables.holds10 ? (variables.needsName ? '\n' + 'metadata.name is missing; set it, or
        generateName' : '') : '') : ''
    - name: LOOSELY_NAMED
      expression: >-
        ['APIService', 'CertificateSigningRequest', 'ClusterRole', 'ClusterRoleBinding', 'ClusterTrustBundle',
        'IPAddress', 'LeaseCandidate', 'PodDisruptionBudget', 'Role', 'RoleBinding']
    - name: kind2
      expression: "variables.isBuiltIn ? object.kind : ''"
    - name: holds14
      expression: variables.kind2 in variables.LOOSELY_NAMED
    - name: holds15
      expression: variables.kind2 == 'Event'
    - name: holds16
      expression: variables.holds15 && object.apiVersion == 'v1'
    - name: holds17
      expression: >-
        variables.groupOf.matches(r'(?:^|\.)(?:metrics\.k8s\.io|openshift\.io|packages\.operators\.coreos\.com|porch\.kpt\.dev)$|^projectcalico\.org$')
    - name: isLoose
      expression: variables.holds14 || variables.holds16 || variables.holds17
    - name: holds18
      expression: variables.kind2 == 'Service'
    - name: holds19
      expression: variables.kind2 == 'Namespace'
    - name: holds20
      expression: variables.kind2 == 'StatefulSet'
    - name: holds21
      expression: variables.holds19 || variables.holds20
    - name: error
      expression: >-
        variables.isLoose ? (object.metadata.name != '.' && object.metadata.name != '..' &&
        !object.metadata.name.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a name without "/" or "%",
        other than "." and ".."') : variables.holds18 ? (object.metadata.name.size() +
        object.metadata.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        object.metadata.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') && object.metadata.name.matches('^[a-z]') ?
        dyn(null) : 'is not a DNS-1035 label; use 1 to 63 lower-case letters, digits and "-", with a letter first and no
        "-" last') : variables.holds21 ? (object.metadata.name.size() +
        object.metadata.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        object.metadata.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to
        63 lower-case letters, digits and "-", with a letter or digit at each end') : object.metadata.name.size() +
        object.metadata.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        object.metadata.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ?
        dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds22
      expression: variables.error == null
    - name: holds23
      expression: "!variables.holds22"
    - name: value3
      expression: "'metadata.name \"' + object.metadata.name + '\" ' + variables.error"
    - name: denialsAtLine22
      expression: >-
        variables.isStored ? (object.?metadata.?name.orValue(dyn(null)) != '' ? (object.?metadata.?name.orValue(null) !=
        null ? (variables.holds23 ? '\n' + variables.value3 : '') : '') : '') : ''
    - name: objectNameError
      expression: >-
        variables.isLoose ? (variables.finalName != '.' && variables.finalName != '..' &&
        !variables.finalName.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a name without "/" or "%",
        other than "." and ".."') : variables.holds18 ? (variables.finalName.size() +
        variables.finalName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        variables.finalName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') && variables.finalName.matches('^[a-z]') ?
        dyn(null) : 'is not a DNS-1035 label; use 1 to 63 lower-case letters, digits and "-", with a letter first and no
        "-" last') : variables.holds21 ? (variables.finalName.size() +
        variables.finalName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        variables.finalName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to
        63 lower-case letters, digits and "-", with a letter or digit at each end') : variables.finalName.size() +
        variables.finalName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        variables.finalName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ?
        dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: value4
      expression: "variables.holds8 ? null : variables.objectNameError"
    - name: holds24
      expression: variables.isBuiltIn && object.kind in ['CertificateSigningRequest', 'PodDisruptionBudget']
    - name: holds25
      expression: object.kind == 'Event' && object.apiVersion == 'v1'
    - name: hasNoRule
      expression: variables.holds24 || variables.holds25
    - name: acceptsDotPrefix
      expression: >-
        variables.hasNoRule && (object.metadata.generateName == '.' || object.metadata.generateName == '..')
    - name: items
      expression: >-
        [object.metadata.generateName.findAll(r'[^\n\r\x{2028}\x{2029}]-$', 1)].map(matches,
        object.metadata.generateName.findAll(r'(?s:.*?)(?:[^\n\r\x{2028}\x{2029}]-$)', 1).transformList(index, piece,
        [piece, piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0]
    - name: items2
      expression: variables.items.map(piece, piece[1] + 'a')
    - name: value5
      expression: variables.items2.join('')
    - name: items3
      expression: variables.items.map(piece, piece[0])
    - name: value6
      expression: variables.items3.join('')
    - name: value7
      expression: variables.value6.size() + variables.value6.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: value8
      expression: >-
        [[object.metadata.generateName.matches(r'[\x{10000}-\x{10FFFF}]') ?
        object.metadata.generateName.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() :
        object.metadata.generateName].map(units, units.substring(variables.value7 < 0 ? (units.size() + variables.value7
        < 0 ? 0 : units.size() + variables.value7) : units.size() < variables.value7 ? units.size() :
        variables.value7))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]
    - name: value9
      expression: variables.value5 + variables.value8
    - name: objectNameError2
      expression: >-
        variables.isLoose ? (variables.value9 != '.' && variables.value9 != '..' && !variables.value9.matches('[%/]') ?
        dyn(null) : 'cannot be part of a URL; use a name without "/" or "%", other than "." and ".."') :
        variables.holds18 ? (variables.value9.size() + variables.value9.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63
        && variables.value9.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') && variables.value9.matches('^[a-z]') ?
        dyn(null) : 'is not a DNS-1035 label; use 1 to 63 lower-case letters, digits and "-", with a letter first and no
        "-" last') : variables.holds21 ? (variables.value9.size() +
        variables.value9.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        variables.value9.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63
        lower-case letters, digits and "-", with a letter or digit at each end') : variables.value9.size() +
        variables.value9.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        variables.value9.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ?
        dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: error2
      expression: "variables.acceptsDotPrefix ? null : variables.objectNameError2"
    - name: error3
      expression: "variables.error2 != null ? variables.error2 : variables.value4"
    - name: holds26
      expression: variables.error3 == null
    - name: holds27
      expression: "!variables.holds26"
    - name: value10
      expression: "'metadata.generateName \"' + object.metadata.generateName + '\" ' + variables.error3"
    - name: denialsAtLine222
      expression: >-
        variables.isStored ? (object.?metadata.?generateName.orValue(dyn(null)) != '' ?
        (object.?metadata.?generateName.orValue(null) != null ? (variables.holds27 ? '\n' + variables.value10 : '') :
        '') : '') : ''
    - name: CLUSTER_SCOPED
      expression: >-
        ['APIService', 'CSIDriver', 'CSINode', 'CertificateSigningRequest', 'CustomResourceDefinition', 'FlowSchema',
        'IPAddress', 'MutatingWebhookConfiguration', 'Namespace', 'Node', 'PersistentVolume',
        'PriorityLevelConfiguration', 'ResourceSlice', 'ServiceCIDR', 'ValidatingAdmissionPolicy',
        'ValidatingAdmissionPolicyBinding', 'ValidatingWebhookConfiguration', 'VolumeAttachment']
    - name: holds28
      expression: object.kind in variables.CLUSTER_SCOPED
    - name: holds29
      expression: variables.isBuiltIn && variables.holds28
    - name: isClusterScoped
      expression: object.kind.matches('^Cluster[A-Z]|Class$') || variables.holds29
    - name: holds30
      expression: "!variables.isClusterScoped"
    - name: error4
      expression: >-
        object.metadata.namespace.size() + object.metadata.namespace.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        object.metadata.namespace.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use
        1 to 63 lower-case letters, digits and "-", with a letter or digit at each end'
    - name: holds31
      expression: variables.error4 == null
    - name: holds32
      expression: "!variables.holds31"
    - name: value11
      expression: "'metadata.namespace \"' + object.metadata.namespace + '\" ' + variables.error4"
    - name: denialsAtLine223
      expression: >-
        variables.isStored ? (variables.holds30 ? (object.?metadata.?namespace.orValue(dyn(null)) != '' ?
        (object.?metadata.?namespace.orValue(null) != null ? (variables.holds32 ? '\n' + variables.value11 : '') : '') :
        '') : '') : ''
    - name: findings
      expression: >-
        variables.denialsAtLine51 + variables.denialsAtLine22 + variables.denialsAtLine222 + variables.denialsAtLine223
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-name
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-name
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-name
  validationActions:
    - Deny
    - Audit
