# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-metadata
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      Labels, annotations, finalizers and owner references have the form that the API server demands.
    source: policies-src/validation/valid-metadata/policy.ts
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
          - UPDATE
        resources:
          - "*"
      - apiGroups:
          - ""
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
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
    - name: denialsAtLine12
      expression: >-
        variables.isStored ? [object.?metadata.?labels.orValue(dyn(null))].map(holder, holder == null ? [] :
        holder.map(key, key))[0].map(key,
        [[object.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, error
        != null ? '\n' + ('metadata.labels ' + error) : '')[0]).join() : ''
    - name: denialsAtLine19
      expression: >-
        variables.isStored ? [object.?metadata.?annotations.orValue(dyn(null))].map(holder, holder == null ? [] :
        holder.map(key, key))[0].map(key, [[key.lowerAscii()].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + ('metadata.annotations has the key "' + key + '", which '
        + error) : '')[0]).join() : ''
    - name: texts
      expression: >-
        [[object.?metadata.?annotations.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0]].map(unsorted, [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ?
        string(int(item) + 10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key,
        {keys.transformList(at, other, other < key || other == key && at < index, other).size():
        unsorted[index]}))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0])[0].map(key, key +
        object.?metadata.?annotations.orValue(dyn(null))[?key].orValue(dyn(null)))
    - name: value
      expression: variables.texts.join('')
    - name: theBytes
      expression: >-
        [[variables.value.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches,
        variables.value.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[1]).join('') +
        [[variables.value.matches(r'[\x{10000}-\x{10FFFF}]') ? variables.value.split('').map(part, part < '\U00010000' ?
        part : part + '\ufffd').join() : variables.value].map(units,
        units.substring([[[variables.value.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches,
        variables.value.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0].map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(beyondOneByte,
        [[beyondOneByte.findAll(r'[^\x{800}-\x{FFFF}]+', -1)].map(matches,
        beyondOneByte.findAll(r'(?s:.*?)(?:[^\x{800}-\x{FFFF}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0]].map(items,
        variables.value.size() + variables.value.findAll(r'[\x{10000}-\x{10FFFF}]').size() + (beyondOneByte.size() +
        beyondOneByte.findAll(r'[\x{10000}-\x{10FFFF}]').size()) + [items.map(piece, piece[1]).join('') +
        [[beyondOneByte.matches(r'[\x{10000}-\x{10FFFF}]') ? beyondOneByte.split('').map(part, part < '\U00010000' ?
        part : part + '\ufffd').join() : beyondOneByte].map(units, units.substring([[items.map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0])[0]
    - name: holds8
      expression: 262144 < variables.theBytes
    - name: value2
      expression: string(variables.theBytes)
    - name: value3
      expression: >-
        'metadata.annotations hold ' + variables.value2 + ' bytes, over the limit of 262144; move large values to a
        ConfigMap'
    - name: denialsAtLine25
      expression: "variables.isStored ? (variables.holds8 ? '\\n' + variables.value3 : '') : ''"
    - name: holds9
      expression: >-
        (object.apiVersion + ' ' +
        object.kind).matches(r'^(?:(?:admissionregistration|apiextensions|apiregistration|coordination|node)\.k8s\.io/|policy/|v1
        Event$)')
    - name: holds10
      expression: "!variables.holds9"
    - name: needsDomain
      expression: variables.isBuiltIn && variables.holds10
    - name: OWN_FINALIZERS
      expression: "['kubernetes', 'orphan', 'foregroundDeletion']"
    - name: denialsAtLine51
      expression: >-
        variables.isStored ? [object.?metadata.?finalizers.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, finalizer, [[[finalizer != null ? finalizer : ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(given, given != null ? given : variables.needsDomain && !(finalizer != null ? finalizer
        : '').contains('/') && !((finalizer != null ? finalizer : '') in variables.OWN_FINALIZERS) ? dyn('has no domain;
        write it like "example.com/' + (finalizer != null ? finalizer : '') + '"') : null)[0]].map(error, error != null
        ? '\n' + ('metadata.finalizers[' + string(int(i)) + '] "' + (finalizer != null ? finalizer : '') + '" ' + error)
        : '')[0]).join() : ''
    - name: holds11
      expression: >-
        'orphan' in (object.?metadata.?finalizers.orValue(null) != null ? object.metadata.finalizers : [])
    - name: holds12
      expression: >-
        'foregroundDeletion' in (object.?metadata.?finalizers.orValue(null) != null ? object.metadata.finalizers : [])
    - name: denialsAtLine512
      expression: >-
        variables.isStored ? (variables.holds11 ? (variables.holds12 ? '\n' + 'metadata.finalizers has both orphan and
        foregroundDeletion; keep one' : '') : '') : ''
    - name: denialsAtLine22
      expression: >-
        variables.isStored ? [object.?metadata.?ownerReferences.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Reference, (Reference.?apiVersion.orValue(null) != null ? Reference.apiVersion : '') !=
        '' ? [(Reference.?apiVersion.orValue(null) != null ? Reference.apiVersion : '').matches('^(?:[^/]*/)?[^/]+$') ?
        dyn(null) : 'has no version; write one such as "v1" or "apps/v1"'].map(error, error != null ? '\n' +
        ('metadata.ownerReferences[' + string(int(i)) + ']' + '.apiVersion "' + (Reference.?apiVersion.orValue(null) !=
        null ? Reference.apiVersion : '') + '" ' + error) : '')[0] : '').join() : ''
    - name: denialsAtLine62
      expression: >-
        variables.isStored ? [object.?metadata.?ownerReferences.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Reference, Reference.?apiVersion.orValue(dyn(null)) == 'v1' ?
        (Reference.?kind.orValue(dyn(null)) == 'Event' ? '\n' + ('metadata.ownerReferences[' + string(int(i)) + ']' + '
        is an Event, which cannot own an object; remove it') : '') : '').join() : ''
    - name: controllers
      expression: >-
        [object.?metadata.?ownerReferences.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Reference,
        Reference.?controller.orValue(dyn(null)) == true, Reference != null ? Reference : {})
    - name: value4
      expression: dyn(variables.controllers)[?0].orValue(dyn(null))
    - name: holds13
      expression: variables.value4 == null
    - name: uid
      expression: "variables.value4.?uid.orValue(null) != null ? variables.value4.uid : ''"
    - name: value5
      expression: "variables.holds13 ? null : variables.uid"
    - name: value6
      expression: variables.controllers[0]
    - name: name
      expression: "variables.value6.?name.orValue(null) != null ? variables.value6.name : ''"
    - name: holds14
      expression: >-
        variables.controllers.exists(controller, (controller.?uid.orValue(null) != null ? controller.uid : '') !=
        variables.value5 || (controller.?name.orValue(null) != null ? controller.name : '') != variables.name)
    - name: denialsAtLine69
      expression: >-
        variables.isStored ? (variables.holds14 ? '\n' + 'metadata.ownerReferences has several controllers; set
        controller to true in only one' : '') : ''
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
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine12 + variables.denialsAtLine19 +
        variables.denialsAtLine25 + variables.denialsAtLine51 + variables.denialsAtLine512 + variables.denialsAtLine22 +
        variables.denialsAtLine62 + variables.denialsAtLine69 : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-metadata
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-metadata
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-metadata
  validationActions:
    - Deny
    - Audit
