# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-config-data
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: The keys of a ConfigMap or Secret can be file names, and its values fit into 1 MiB.
    source: policies-src/validation/valid-config-data/policy.ts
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
          - configmaps
          - secrets
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: isSecret
      expression: request.kind.kind == 'Secret'
    - name: data
      expression: "object.?data.orValue(null) != null ? object.data : {}"
    - name: text
      expression: >-
        variables.isSecret ? (object.?stringData.orValue(null) != null ? object.stringData : {}) : variables.data
    - name: value
      expression: "dyn({'field': dyn(variables.isSecret ? 'stringData' : 'data'), 'map': variables.text})"
    - name: binaryData
      expression: "object.?binaryData.orValue(null) != null ? object.binaryData : {}"
    - name: encoded
      expression: "variables.isSecret ? variables.data : variables.binaryData"
    - name: value2
      expression: "dyn({'field': dyn(variables.isSecret ? 'data' : 'binaryData'), 'map': variables.encoded})"
    - name: items
      expression: "[variables.value, variables.value2]"
    - name: denialsAtLine41
      expression: >-
        variables.items.map(item, (item.map == null ? [] : item.map.filter(key, item.map[key] != null)).map(key,
        [key.size() + key.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 && key.matches(r'^[\-.0-9A-Z_a-z]+$') && key
        != '.' && !key.startsWith('..') ? dyn(null) : 'is not a valid key; use 1 to 253 letters, digits, "-", "_" and
        ".", other than "." and not starting with ".."'].map(error, error != null ? '\n' + ('"' + key + '" in ' +
        item.field + ' ' + error) : '')[0]).join()).join()
    - name: items2
      expression: >-
        variables.encoded == null ? [] : variables.encoded.filter(key, variables.encoded[key] != null)
    - name: denialsAtLine47
      expression: >-
        variables.items2.map(key, !variables.isSecret ? (object.?data.orValue(null) != null ?
        (object.?data.orValue(dyn(null))[?key].orValue(null) != null ? '\n' + ('"' + key + '" is in both data and
        binaryData; remove one') : '') : '') : '').join()
    - name: items3
      expression: >-
        [variables.text == null ? [] : variables.text.filter(key, variables.text[key] != null)].map(unsorted,
        [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ? string(int(item) +
        10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key, {keys.transformList(at, other,
        other < key || other == key && at < index, other).size(): unsorted[index]}))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0])[0]
    - name: items4
      expression: >-
        variables.items3.map(key, [variables.text[key]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])
    - name: length
      expression: ([0] + variables.items4.map(item, item)).sum()
    - name: items5
      expression: >-
        [variables.encoded == null ? [] : variables.encoded.filter(key, variables.encoded[key] != null)].map(unsorted,
        [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ? string(int(item) +
        10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key, {keys.transformList(at, other,
        other < key || other == key && at < index, other).size(): unsorted[index]}))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0])[0]
    - name: items6
      expression: >-
        variables.items5.map(key, [variables.encoded[key]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])
    - name: value3
      expression: ([0] + variables.items6.map(item, item)).sum()
    - name: length2
      expression: variables.length + variables.value3
    - name: value4
      expression: variables.length2 * 3
    - name: holds
      expression: variables.value4 <= 1048576
    - name: holds2
      expression: "!variables.holds"
    - name: items7
      expression: >-
        variables.items3.map(key, [variables.text[key]].map(text, [[text.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches,
        text.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[1]).join('') +
        [[text.matches(r'[\x{10000}-\x{10FFFF}]') ? text.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : text].map(units, units.substring([[[text.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches,
        text.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[0]).join('')].map(whole,
        whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0
        : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(beyondOneByte,
        [[beyondOneByte.findAll(r'[^\x{800}-\x{FFFF}]+', -1)].map(matches,
        beyondOneByte.findAll(r'(?s:.*?)(?:[^\x{800}-\x{FFFF}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0]].map(items, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() + (beyondOneByte.size() +
        beyondOneByte.findAll(r'[\x{10000}-\x{10FFFF}]').size()) + [items.map(piece, piece[1]).join('') +
        [[beyondOneByte.matches(r'[\x{10000}-\x{10FFFF}]') ? beyondOneByte.split('').map(part, part < '\U00010000' ?
        part : part + '\ufffd').join() : beyondOneByte].map(units, units.substring([[items.map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0])[0])[0])
    - name: theBytes
      expression: ([0] + variables.items7.map(item, item)).sum()
    - name: items8
      expression: >-
        variables.items5.map(key, variables.isSecret && object.?stringData.orValue(null) != null &&
        object.?stringData[?key].orValue(null) != null || !variables.isSecret && object.?data.orValue(null) != null &&
        object.?data.orValue(dyn(null))[?key].orValue(null) != null ? dyn(0) : [variables.encoded[key]].map(base64,
        [double([[base64.findAll(r'[\n\r=]+', -1)].map(matches, base64.findAll(r'(?s:.*?)(?:[\n\r=]+)',
        -1).transformList(index, piece, [piece, piece.substring(0, piece.size() - matches[index].size()),
        matches[index]]))[0].map(piece, piece[1]).join('') + [[base64.matches(r'[\x{10000}-\x{10FFFF}]') ?
        base64.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() : base64].map(units,
        units.substring([[[base64.findAll(r'[\n\r=]+', -1)].map(matches, base64.findAll(r'(?s:.*?)(?:[\n\r=]+)',
        -1).transformList(index, piece, [piece, piece.substring(0, piece.size() - matches[index].size()),
        matches[index]]))[0].map(piece, piece[0]).join('')].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0 : units.size()
        + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0] * 3) / 4.0].map(exact, exact == exact && exact <=
        9007199254740991.0 && exact >= -9007199254740991.0 ? (double(int(exact)) > exact ? double(int(exact)) - 1.0 :
        double(int(exact))) : exact)[0])[0])
    - name: value5
      expression: ([0] + variables.items8.map(item, int(item))).sum()
    - name: theBytes2
      expression: variables.theBytes + variables.value5
    - name: holds3
      expression: 1048576 < variables.theBytes2
    - name: value6
      expression: string(variables.theBytes2)
    - name: value7
      expression: >-
        'the values take ' + variables.value6 + ' bytes, more than the 1048576 allowed; split the ' + request.kind.kind
        + ', or keep the data in a volume'
    - name: denialsAtLine60
      expression: "variables.holds2 ? (variables.holds3 ? '\\n' + variables.value7 : '') : ''"
    - name: stringData
      expression: "object.?stringData.orValue(null) != null ? object.stringData : {}"
    - name: text2
      expression: "variables.isSecret ? variables.stringData : variables.data"
    - name: value8
      expression: "dyn({'field': dyn(variables.isSecret ? 'stringData' : 'data'), 'map': variables.text2})"
    - name: encoded2
      expression: >-
        variables.isSecret ? variables.data : object.?binaryData.orValue(null) != null ? object.binaryData : {}
    - name: value9
      expression: "dyn({'field': dyn(variables.isSecret ? 'data' : 'binaryData'), 'map': variables.encoded2})"
    - name: items9
      expression: "[variables.value8, variables.value9]"
    - name: denialsAtLine412
      expression: >-
        variables.items9.map(item, (item.map == null ? [] : item.map.filter(key, item.map[key] != null)).map(key,
        [key.size() + key.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 && key.matches(r'^[\-.0-9A-Z_a-z]+$') && key
        != '.' && !key.startsWith('..') ? dyn(null) : 'is not a valid key; use 1 to 253 letters, digits, "-", "_" and
        ".", other than "." and not starting with ".."'].map(error, error != null ? '\n' + ('"' + key + '" in ' +
        item.field + ' ' + error) : '')[0]).join()).join()
    - name: items10
      expression: >-
        variables.encoded2 == null ? [] : variables.encoded2.filter(key, variables.encoded2[key] != null)
    - name: denialsAtLine472
      expression: >-
        variables.items10.map(key, !variables.isSecret ? (object.?data.orValue(null) != null ?
        (object.?data.orValue(dyn(null))[?key].orValue(null) != null ? '\n' + ('"' + key + '" is in both data and
        binaryData; remove one') : '') : '') : '').join()
    - name: items11
      expression: >-
        [variables.text2 == null ? [] : variables.text2.filter(key, variables.text2[key] != null)].map(unsorted,
        [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ? string(int(item) +
        10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key, {keys.transformList(at, other,
        other < key || other == key && at < index, other).size(): unsorted[index]}))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0])[0]
    - name: items12
      expression: >-
        variables.items11.map(key, [variables.text2[key]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])
    - name: length3
      expression: ([0] + variables.items12.map(item, item)).sum()
    - name: items13
      expression: >-
        [variables.encoded2 == null ? [] : variables.encoded2.filter(key, variables.encoded2[key] !=
        null)].map(unsorted, [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ?
        string(int(item) + 10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key,
        {keys.transformList(at, other, other < key || other == key && at < index, other).size():
        unsorted[index]}))].map(placed, placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0])[0]
    - name: items14
      expression: >-
        variables.items13.map(key, [variables.encoded2[key]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])
    - name: value10
      expression: ([0] + variables.items14.map(item, item)).sum()
    - name: length4
      expression: variables.length3 + variables.value10
    - name: value11
      expression: variables.length4 * 3
    - name: holds4
      expression: variables.value11 <= 1048576
    - name: holds5
      expression: "!variables.holds4"
    - name: items15
      expression: >-
        variables.items11.map(key, [variables.text2[key]].map(text, [[text.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches,
        text.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[1]).join('') +
        [[text.matches(r'[\x{10000}-\x{10FFFF}]') ? text.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : text].map(units, units.substring([[[text.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches,
        text.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[0]).join('')].map(whole,
        whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0
        : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(beyondOneByte,
        [[beyondOneByte.findAll(r'[^\x{800}-\x{FFFF}]+', -1)].map(matches,
        beyondOneByte.findAll(r'(?s:.*?)(?:[^\x{800}-\x{FFFF}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0]].map(items, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() + (beyondOneByte.size() +
        beyondOneByte.findAll(r'[\x{10000}-\x{10FFFF}]').size()) + [items.map(piece, piece[1]).join('') +
        [[beyondOneByte.matches(r'[\x{10000}-\x{10FFFF}]') ? beyondOneByte.split('').map(part, part < '\U00010000' ?
        part : part + '\ufffd').join() : beyondOneByte].map(units, units.substring([[items.map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0])[0])[0])
    - name: theBytes3
      expression: ([0] + variables.items15.map(item, item)).sum()
    - name: items16
      expression: >-
        variables.items13.map(key, variables.isSecret && object.?stringData.orValue(null) != null &&
        object.?stringData.orValue(dyn(null))[?key].orValue(null) != null || !variables.isSecret &&
        object.?data.orValue(null) != null && object.?data.orValue(dyn(null))[?key].orValue(null) != null ? dyn(0) :
        [variables.encoded2[key]].map(base64, [double([[base64.findAll(r'[\n\r=]+', -1)].map(matches,
        base64.findAll(r'(?s:.*?)(?:[\n\r=]+)', -1).transformList(index, piece, [piece, piece.substring(0, piece.size()
        - matches[index].size()), matches[index]]))[0].map(piece, piece[1]).join('') +
        [[base64.matches(r'[\x{10000}-\x{10FFFF}]') ? base64.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : base64].map(units, units.substring([[[base64.findAll(r'[\n\r=]+', -1)].map(matches,
        base64.findAll(r'(?s:.*?)(?:[\n\r=]+)', -1).transformList(index, piece, [piece, piece.substring(0, piece.size()
        - matches[index].size()), matches[index]]))[0].map(piece, piece[0]).join('')].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0 : units.size()
        + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0] * 3) / 4.0].map(exact, exact == exact && exact <=
        9007199254740991.0 && exact >= -9007199254740991.0 ? (double(int(exact)) > exact ? double(int(exact)) - 1.0 :
        double(int(exact))) : exact)[0])[0])
    - name: value12
      expression: ([0] + variables.items16.map(item, int(item))).sum()
    - name: theBytes4
      expression: variables.theBytes3 + variables.value12
    - name: holds6
      expression: 1048576 < variables.theBytes4
    - name: value13
      expression: string(variables.theBytes4)
    - name: value14
      expression: >-
        'the values take ' + variables.value13 + ' bytes, more than the 1048576 allowed; split the ' + request.kind.kind
        + ', or keep the data in a volume'
    - name: denialsAtLine602
      expression: "variables.holds5 ? (variables.holds6 ? '\\n' + variables.value14 : '') : ''"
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
        !variables.onlyRemovesFinalizers ? (variables.kind == 'ConfigMap' ? variables.denialsAtLine41 +
        variables.denialsAtLine47 + variables.denialsAtLine60 : '') + (variables.kind == 'Secret' ?
        variables.denialsAtLine412 + variables.denialsAtLine472 + variables.denialsAtLine602 : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-config-data
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-config-data
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-config-data
  validationActions:
    - Deny
    - Audit
