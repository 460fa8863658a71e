# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-pod-template
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A workload's Pod template has valid labels and annotations, and a restart policy that suits the workload.
    source: policies-src/validation/valid-pod-template/policy.ts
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
    - name: denialsAtLine12
      expression: >-
        request.kind.kind != 'Pod' ? [variables.pod.?metadata.?labels.orValue(dyn(null))].map(holder, holder == null ?
        [] : holder.map(key, key))[0].map(key,
        [[variables.pod.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, error
        != null ? '\n' + ('the Pod template\'s metadata.labels ' + error) : '')[0]).join() : ''
    - name: denialsAtLine19
      expression: >-
        request.kind.kind != 'Pod' ? [variables.pod.?metadata.?annotations.orValue(dyn(null))].map(holder, holder ==
        null ? [] : holder.map(key, key))[0].map(key, [[key.lowerAscii()].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + ('the Pod template\'s metadata.annotations has the key "'
        + key + '", which ' + error) : '')[0]).join() : ''
    - name: texts
      expression: >-
        [[variables.pod.?metadata.?annotations.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0]].map(unsorted, [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ?
        string(int(item) + 10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key,
        {keys.transformList(at, other, other < key || other == key && at < index, other).size():
        unsorted[index]}))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0])[0].map(key, key +
        variables.pod.?metadata.?annotations.orValue(dyn(null))[?key].orValue(dyn(null)))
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
    - name: holds
      expression: 262144 < variables.theBytes
    - name: value2
      expression: string(variables.theBytes)
    - name: value3
      expression: >-
        'the Pod template\'s metadata.annotations hold ' + variables.value2 + ' bytes, over the limit of 262144; move
        large values to a ConfigMap'
    - name: denialsAtLine25
      expression: "request.kind.kind != 'Pod' ? (variables.holds ? '\\n' + variables.value3 : '') : ''"
    - name: holds2
      expression: >-
        (variables.pod.?spec.?restartPolicy.orValue(null) != null ? variables.pod.spec.restartPolicy : '') == '' ||
        variables.pod.?spec.?restartPolicy.orValue(dyn(null)) == 'Always'
    - name: denialsAtLine252
      expression: >-
        request.kind.kind != 'Pod' ? (request.kind.kind == 'Job' || request.kind.kind == 'CronJob' ? (variables.holds2 ?
        '\n' + ('the Pods of a ' + request.kind.kind + ' cannot have restartPolicy Always, which is the default; set it
        to Never or OnFailure') : '') : '') : ''
    - name: holds3
      expression: >-
        variables.pod.?spec.?restartPolicy.orValue(dyn(null)) == 'Never' ||
        variables.pod.?spec.?restartPolicy.orValue(dyn(null)) == 'OnFailure'
    - name: value4
      expression: >-
        'the Pods of a ' + request.kind.kind + ' cannot have restartPolicy ' +
        (variables.pod.?spec.?restartPolicy.orValue(null) != null ? variables.pod.spec.restartPolicy : '') + '; remove
        it, or use a Job'
    - name: denialsAtLine34
      expression: >-
        request.kind.kind != 'Pod' ? (request.kind.kind != 'Job' ? (request.kind.kind != 'CronJob' ? (variables.holds3 ?
        '\n' + variables.value4 : '') : '') : '') : ''
    - name: denialsAtLine41
      expression: >-
        request.kind.kind != 'Pod' ? (request.kind.kind != 'Job' ? (request.kind.kind != 'CronJob' ?
        (variables.pod.?spec.?activeDeadlineSeconds.orValue(null) != null ? '\n' + ('the Pods of a ' + request.kind.kind
        + ' cannot have activeDeadlineSeconds; remove it, or use a Job') : '') : '') : '') : ''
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
        variables.denialsAtLine25 + variables.denialsAtLine252 + variables.denialsAtLine34 + variables.denialsAtLine41 :
        ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-pod-template
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-pod-template
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-pod-template
  validationActions:
    - Deny
    - Audit
