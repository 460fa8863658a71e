# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-storage-class
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A StorageClass has a valid provisioner, parameters and topologies.
    source: policies-src/validation/valid-storage-class/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - storage.k8s.io
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - storageclasses
  variables:
    - name: qualifiedNameError
      expression: >-
        [(object.?provisioner.orValue(null) != null ? object.provisioner : '').lowerAscii()].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as "example.com/"')[0]
    - name: provisionerError
      expression: >-
        (object.?provisioner.orValue(null) != null ? object.provisioner : '') == '' ? null : variables.qualifiedNameError
    - name: holds
      expression: variables.provisionerError == null
    - name: holds2
      expression: "!variables.holds"
    - name: value
      expression: >-
        'provisioner "' + (object.?provisioner.orValue(null) != null ? object.provisioner : '') + '" ' +
        variables.provisionerError
    - name: denialsAtLine31
      expression: "variables.holds2 ? '\\n' + variables.value : ''"
    - name: holds3
      expression: object.?parameters.orValue(dyn(null))[?''].orValue(null) != null
    - name: denialsAtLine33
      expression: >-
        object.?parameters.orValue(null) != null ? (variables.holds3 ? '\n' + 'parameters has an empty key; name it or
        remove it' : '') : ''
    - name: entries
      expression: >-
        [object.?parameters.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key, key))[0].map(key,
        [key, object.?parameters.orValue(dyn(null))[?key].orValue(dyn(null))])
    - name: value2
      expression: variables.entries.size()
    - name: holds4
      expression: 512 < variables.value2
    - name: entries2
      expression: >-
        [[object.?parameters.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0]].map(unsorted, [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ?
        string(int(item) + 10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key,
        {keys.transformList(at, other, other < key || other == key && at < index, other).size():
        unsorted[index]}))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0])[0].map(key, [key, object.?parameters.orValue(dyn(null))[?key].orValue(dyn(null))])
    - name: items
      expression: variables.entries2.map(entry, entry[0] + entry[1])
    - name: value3
      expression: variables.items.join('')
    - name: theBytes
      expression: >-
        [[variables.value3.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches,
        variables.value3.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[1]).join('') +
        [[variables.value3.matches(r'[\x{10000}-\x{10FFFF}]') ? variables.value3.split('').map(part, part < '\U00010000'
        ? part : part + '\ufffd').join() : variables.value3].map(units,
        units.substring([[[variables.value3.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches,
        variables.value3.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0].map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(beyondOneByte,
        [[beyondOneByte.findAll(r'[^\x{800}-\x{FFFF}]+', -1)].map(matches,
        beyondOneByte.findAll(r'(?s:.*?)(?:[^\x{800}-\x{FFFF}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0]].map(items,
        variables.value3.size() + variables.value3.findAll(r'[\x{10000}-\x{10FFFF}]').size() + (beyondOneByte.size() +
        beyondOneByte.findAll(r'[\x{10000}-\x{10FFFF}]').size()) + [items.map(piece, piece[1]).join('') +
        [[beyondOneByte.matches(r'[\x{10000}-\x{10FFFF}]') ? beyondOneByte.split('').map(part, part < '\U00010000' ?
        part : part + '\ufffd').join() : beyondOneByte].map(units, units.substring([[items.map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0])[0]
    - name: holds5
      expression: 262144 < variables.theBytes
    - name: holds6
      expression: variables.holds4 || variables.holds5
    - name: value4
      expression: string(variables.value2)
    - name: value5
      expression: string(variables.theBytes)
    - name: value6
      expression: >-
        'parameters has ' + variables.value4 + ' entries of ' + variables.value5 + ' bytes in all; keep to 512 entries
        and 262144 bytes'
    - name: denialsAtLine37
      expression: "variables.holds6 ? '\\n' + variables.value6 : ''"
    - name: terms
      expression: >-
        [object.?allowedTopologies.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(term,
        [term.?matchLabelExpressions.orValue(dyn(null))].map(given, given != null ? given : [])[0])
    - name: denialsAtLine47
      expression: >-
        variables.terms.transformList(i, term, term.size() == 0 ? '\n' + ('allowedTopologies[' + string(i) + '] has no
        matchLabelExpressions; add one, or remove the term') : '').join()
    - name: denialsAtLine53
      expression: >-
        variables.terms.transformList(i, term, term.size() != 0 ? ([i < 0 ? (variables.terms.size() + i < 0 ? 0 :
        variables.terms.size() + i) : variables.terms.size() < i ? variables.terms.size() : i].map(end,
        variables.terms.transformList(index, item, index >= 0 && index < end, item))[0].exists(earlier,
        !term.exists(item, !earlier.exists(each, (each.?key.orValue(null) != null ? each.key : '') ==
        (item.?key.orValue(null) != null ? item.key : '') && ![item.?values.orValue(dyn(null))].map(given, given != null
        ? given : [])[0].exists(value, !((value != null ? value : '') in (each.?values.orValue(null) != null ?
        each.values : []))))) && !earlier.exists(item, !term.exists(each, (each.?key.orValue(null) != null ? each.key :
        '') == (item.?key.orValue(null) != null ? item.key : '') && ![item.?values.orValue(dyn(null))].map(given, given
        != null ? given : [])[0].exists(value, !((value != null ? value : '') in (each.?values.orValue(null) != null ?
        each.values : [])))))) ? '\n' + ('allowedTopologies[' + string(i) + '] repeats an earlier term; remove it') :
        '') : '').join()
    - name: denialsAtLine58
      expression: >-
        variables.terms.transformList(i, term, term.transformList(i2, item, [[[[int(i2)].map(at, at < 0 ? (term.size() +
        at < 0 ? 0 : term.size() + at) : term.size() < at ? term.size() : at)[0]].map(end, term.transformList(index,
        item2, index >= 0 && index < end, item2))[0]].map(earlier, (item.?key.orValue(null) != null ? item.key : '') ==
        '' ? null : earlier.exists(other, (other.?key.orValue(null) != null ? other.key : '') ==
        (item.?key.orValue(null) != null ? item.key : '')) ? 'is there twice; merge the values' :
        [dyn([item.?values.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(index, value,
        [dyn([item.?values.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i3, value2,
        (value2 != null ? value2 : '') == (value != null ? value : ''), i3))[?0].orValue(dyn(null))].map(given, given !=
        null ? given : -1)[0] < index, value != null ? value : ''))[?0].orValue(dyn(null))].map(repeated, repeated ==
        null ? [item.?key.orValue(null) != null ? item.key : ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as "example.com/"')[0] :
        'has the value "' + repeated + '" twice; remove one')[0])[0]].map(error, error != null ? '\n' + ('the key "' +
        (item.?key.orValue(null) != null ? item.key : '') + '" in allowedTopologies[' + string(i) + '] ' + error) :
        '')[0]).join()).join()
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
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine31 + variables.denialsAtLine33 +
        variables.denialsAtLine37 + variables.denialsAtLine47 + variables.denialsAtLine53 + variables.denialsAtLine58 :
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
      message: the request breaks valid-storage-class
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-storage-class
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-storage-class
  validationActions:
    - Deny
    - Audit
