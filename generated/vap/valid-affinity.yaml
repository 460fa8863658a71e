# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-affinity
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      The terms of node affinity, Pod affinity and anti-affinity have valid selectors and weights.
    source: policies-src/validation/valid-affinity/policy.ts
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
    - name: holds
      expression: >-
        variables.pod.?spec.?affinity.?nodeAffinity.orValue(null) == null ||
        variables.pod.?spec.?affinity.?nodeAffinity.?requiredDuringSchedulingIgnoredDuringExecution.orValue(null) ==
        null
    - name: nodeSelectorTerms
      expression: >-
        [variables.pod.?spec.?affinity.?nodeAffinity.?requiredDuringSchedulingIgnoredDuringExecution.?nodeSelectorTerms.orValue(dyn(null))].map(given,
        given != null ? given : [])[0]
    - name: items
      expression: "variables.holds ? null : variables.nodeSelectorTerms"
    - name: denialsAtLine22
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? (variables.items != null ? variables.items :
        []).transformList(i, item, [item.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Expression, (Expression.?key.orValue(null) != null ? Expression.key : '') != '' ?
        [[Expression.?key.orValue(null) != null ? Expression.key : ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' +
        ('nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[' + string(int(i)) + ']' +
        '.matchExpressions[' + string(int(i2)) + ']' + '.key "' + (Expression.?key.orValue(null) != null ?
        Expression.key : '') + '" ' + error) : '')[0] : '').join()).join() : ''
    - name: denialsAtLine222
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? (variables.items != null ? variables.items :
        []).transformList(i, item, [item.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Expression, (Expression.?operator.orValue(null) != null ? Expression.operator : '') !=
        '' ? [[Expression.?operator.orValue(null) != null ? Expression.operator : ''].map(operator,
        [(Expression.?values.orValue(null) != null ? Expression.values : []).size()].map(count, operator in ['In',
        'NotIn'] && count == 0 ? 'has no values; list at least one' : operator in ['Exists', 'DoesNotExist'] && 0 <
        count ? 'takes no values; remove them' : operator in ['Gt', 'Lt'] && count != 1 ? dyn('has ' + string(count) + '
        values; give it exactly one') : null)[0])[0]].map(error, error != null ? '\n' +
        ('nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[' + string(int(i)) + ']' +
        '.matchExpressions[' + string(int(i2)) + ']' + '.operator "' + (Expression.?operator.orValue(null) != null ?
        Expression.operator : '') + '" ' + error) : '')[0] : '').join()).join() : ''
    - name: denialsAtLine51
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? (variables.items != null ? variables.items :
        []).transformList(i, item, [item.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Expression, [Expression.?values.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i3, value, [[value != null ? value : ''].map(text, text == '' || text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end')[0]].map(error, error != null ? '\n' +
        ('nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[' + string(int(i)) + ']' +
        '.matchExpressions[' + string(int(i2)) + ']' + '.values' + '[' + string(int(i3)) + '] "' + (value != null ?
        value : '') + '" ' + error) : '')[0]).join()).join()).join() : ''
    - name: denialsAtLine512
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? (variables.items != null ? variables.items :
        []).transformList(i, item, [item.?matchFields.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Field, Field.?key.orValue(dyn(null)) == 'metadata.name' ?
        (Field.?operator.orValue(dyn(null)) == 'In' || Field.?operator.orValue(dyn(null)) == 'NotIn' ?
        ((Field.?values.orValue(null) != null ? Field.values : []).size() == 1 ?
        [Field.?values.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i3, value, [[value !=
        null ? value : ''].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' +
        ('nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[' + string(int(i)) + ']' +
        '.matchFields[' + string(int(i2)) + ']' + '.values' + '[' + string(int(i3)) + '] "' + (value != null ? value :
        '') + '" ' + error) : '')[0]).join() : '') : '') : '').join()).join() : ''
    - name: denialsAtLine21
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? (variables.items != null ? variables.items :
        []).transformList(i, item, [item.?matchFields.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Field, Field.?key.orValue(dyn(null)) != 'metadata.name' ||
        Field.?operator.orValue(dyn(null)) != 'In' && Field.?operator.orValue(dyn(null)) != 'NotIn' ||
        (Field.?values.orValue(null) != null ? Field.values : []).size() != 1 ? '\n' +
        ('nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[' + string(int(i)) + ']' +
        '.matchFields[' + string(int(i2)) + ']' + ' can only test metadata.name, with In or NotIn and one value; write
        that, or test a label in matchExpressions') : '').join()).join() : ''
    - name: denialsAtLine223
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ?
        [variables.pod.?spec.?affinity.?nodeAffinity.?preferredDuringSchedulingIgnoredDuringExecution.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, item, (item.?weight.orValue(null) != null ? item.weight : 0) !=
        0 ? [(item.?weight.orValue(null) != null ? item.weight : 0) < 1 || 100 < (item.?weight.orValue(null) != null ?
        item.weight : 0) ? dyn('is out of range; use 1 to 100') : null].map(error, error != null ? '\n' +
        ('nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[' + string(int(i)) + ']' + '.weight ' +
        string(int(item.?weight.orValue(null) != null ? item.weight : 0)) + ' ' + error) : '')[0] : '').join() : ''
    - name: denialsAtLine224
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ?
        [variables.pod.?spec.?affinity.?nodeAffinity.?preferredDuringSchedulingIgnoredDuringExecution.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, item,
        [item.?preference.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Expression, (Expression.?key.orValue(null) != null ? Expression.key : '') != '' ?
        [[Expression.?key.orValue(null) != null ? Expression.key : ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' +
        ('nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[' + string(int(i)) + ']' + '.preference' +
        '.matchExpressions[' + string(int(i2)) + ']' + '.key "' + (Expression.?key.orValue(null) != null ?
        Expression.key : '') + '" ' + error) : '')[0] : '').join()).join() : ''
    - name: denialsAtLine225
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ?
        [variables.pod.?spec.?affinity.?nodeAffinity.?preferredDuringSchedulingIgnoredDuringExecution.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, item,
        [item.?preference.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Expression, (Expression.?operator.orValue(null) != null ? Expression.operator : '') !=
        '' ? [[Expression.?operator.orValue(null) != null ? Expression.operator : ''].map(operator,
        [(Expression.?values.orValue(null) != null ? Expression.values : []).size()].map(count, operator in ['In',
        'NotIn'] && count == 0 ? 'has no values; list at least one' : operator in ['Exists', 'DoesNotExist'] && 0 <
        count ? 'takes no values; remove them' : operator in ['Gt', 'Lt'] && count != 1 ? dyn('has ' + string(count) + '
        values; give it exactly one') : null)[0])[0]].map(error, error != null ? '\n' +
        ('nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[' + string(int(i)) + ']' + '.preference' +
        '.matchExpressions[' + string(int(i2)) + ']' + '.operator "' + (Expression.?operator.orValue(null) != null ?
        Expression.operator : '') + '" ' + error) : '')[0] : '').join()).join() : ''
    - name: denialsAtLine513
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ?
        [variables.pod.?spec.?affinity.?nodeAffinity.?preferredDuringSchedulingIgnoredDuringExecution.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, item,
        [item.?preference.?matchFields.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2,
        Field, Field.?key.orValue(dyn(null)) == 'metadata.name' ? (Field.?operator.orValue(dyn(null)) == 'In' ||
        Field.?operator.orValue(dyn(null)) == 'NotIn' ? ((Field.?values.orValue(null) != null ? Field.values :
        []).size() == 1 ? [Field.?values.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i3,
        value, [[value != null ? value : ''].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        253 && text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) :
        'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each
        end of every part')[0]].map(error, error != null ? '\n' +
        ('nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[' + string(int(i)) + ']' + '.preference' +
        '.matchFields[' + string(int(i2)) + ']' + '.values' + '[' + string(int(i3)) + '] "' + (value != null ? value :
        '') + '" ' + error) : '')[0]).join() : '') : '') : '').join()).join() : ''
    - name: denialsAtLine212
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ?
        [variables.pod.?spec.?affinity.?nodeAffinity.?preferredDuringSchedulingIgnoredDuringExecution.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, item,
        [item.?preference.?matchFields.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2,
        Field, Field.?key.orValue(dyn(null)) != 'metadata.name' || Field.?operator.orValue(dyn(null)) != 'In' &&
        Field.?operator.orValue(dyn(null)) != 'NotIn' || (Field.?values.orValue(null) != null ? Field.values :
        []).size() != 1 ? '\n' + ('nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[' + string(int(i)) + ']'
        + '.preference' + '.matchFields[' + string(int(i2)) + ']' + ' can only test metadata.name, with In or NotIn and
        one value; write that, or test a label in matchExpressions') : '').join()).join() : ''
    - name: POD_AFFINITIES
      expression: "['podAffinity', 'podAntiAffinity']"
    - name: preferred
      expression: >-
        [variables.POD_AFFINITIES.map(kind,
        [variables.pod.?spec.?affinity[?kind].?preferredDuringSchedulingIgnoredDuringExecution.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(index, weighted, {'path': dyn(kind +
        '.preferredDuringSchedulingIgnoredDuringExecution[' + string(int(index)) + ']'), 'weighted': weighted != null ?
        weighted : {}}).map(item, item))].map(parts, [dyn(parts.transformMapEntry(part, items,
        [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item, {start + index: dyn(item)})))[0]))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0]
    - name: denialsAtLine226
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? variables.preferred.map(item,
        (item.?weighted.?weight.orValue(null) != null ? item.weighted.weight : 0) != 0 ?
        [(item.?weighted.?weight.orValue(null) != null ? item.weighted.weight : 0) < 1 || 100 <
        (item.?weighted.?weight.orValue(null) != null ? item.weighted.weight : 0) ? dyn('is out of range; use 1 to 100')
        : null].map(error, error != null ? '\n' + (item.path + '.weight ' +
        string(int(item.?weighted.?weight.orValue(null) != null ? item.weighted.weight : 0)) + ' ' + error) : '')[0] :
        '').join() : ''
    - name: required
      expression: >-
        [variables.POD_AFFINITIES.map(kind,
        [variables.pod.?spec.?affinity[?kind].?requiredDuringSchedulingIgnoredDuringExecution.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(index, term, {'path': dyn(kind +
        '.requiredDuringSchedulingIgnoredDuringExecution[' + string(int(index)) + ']'), 'term': term != null ? term :
        {}}).map(item, item))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier,
        items2, earlier < part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item, {start +
        index: dyn(item)})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0]
    - name: items2
      expression: >-
        dyn(variables.preferred.map(item, {'path': dyn(item.path + '.podAffinityTerm'), 'term':
        item.?weighted.?podAffinityTerm.orValue(null) != null ? item.weighted.podAffinityTerm : {}}))
    - name: terms
      expression: dyn(variables.required) + variables.items2
    - name: denialsAtLine227
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? variables.terms.map(term,
        (term.?term.?topologyKey.orValue(null) != null ? term.term.topologyKey : '') != '' ?
        [[term.?term.?topologyKey.orValue(null) != null ? term.term.topologyKey : ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + (term.path + '.topologyKey "' +
        (term.?term.?topologyKey.orValue(null) != null ? term.term.topologyKey : '') + '" ' + error) : '')[0] :
        '').join() : ''
    - name: denialsAtLine514
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? variables.terms.map(term,
        [term.?term.?namespaces.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theNamespace, [[theNamespace != null ? theNamespace : ''].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 && text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ?
        dyn(null) : 'is not a DNS label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each
        end')[0]].map(error, error != null ? '\n' + (term.path + '.namespaces' + '[' + string(int(i)) + '] "' +
        (theNamespace != null ? theNamespace : '') + '" ' + error) : '')[0]).join()).join() : ''
    - name: denialsAtLine57
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? variables.terms.map(term,
        [term.?term.?namespaceSelector.orValue(dyn(null))].map(selector,
        [selector.?matchLabels.orValue(dyn(null))].map(labels, [(labels == null ? [] : labels.filter(key, labels[key] !=
        null)).map(key, [[labels[key]].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, (error
        == null ? [] : [error]).map(item, item))[0])].map(parts, [dyn(parts.transformMapEntry(part, items,
        [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item, {start + index: item})))[0]))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0])[0] +
        [[selector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Expression,
        (Expression.?key.orValue(null) != null ? Expression.key : '') != '' ? ((Expression.?operator.orValue(null) !=
        null ? Expression.operator : '') != '' ? [[Expression.?key.orValue(null) != null ? Expression.key : ''].map(key,
        [[dyn([Expression.?values.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(value, [value !=
        null ? value : ''].map(text, text == '' || text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end')[0] != null, value != null ? value :
        ''))[?0].orValue(dyn(null))].map(given, given != null ? given : '')[0]].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0])[0]].map(error,
        (dyn(error != null ? [error] : []) + (Expression.?operator.orValue(dyn(null)) == 'In' ||
        Expression.?operator.orValue(dyn(null)) == 'NotIn' ? ((Expression.?values.orValue(null) != null ?
        Expression.values : []).size() == 0 ? dyn(['tests "' + (Expression.?key.orValue(null) != null ? Expression.key :
        '') + '" with ' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + ' but has no values;
        list at least one']) : []) : Expression.?operator.orValue(dyn(null)) == 'Exists' ||
        Expression.?operator.orValue(dyn(null)) == 'DoesNotExist' ? (0 < (Expression.?values.orValue(null) != null ?
        Expression.values : []).size() ? dyn(['tests "' + (Expression.?key.orValue(null) != null ? Expression.key : '')
        + '" with ' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + ', which takes no
        values; remove them']) : []) : ['tests "' + (Expression.?key.orValue(null) != null ? Expression.key : '') + '"
        with the operator "' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + '"; use In,
        NotIn, Exists or DoesNotExist'])).map(item, item))[0] : []) : [])].map(parts, [dyn(parts.transformMapEntry(part,
        items, [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item, {start + index: item})))[0]))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0])[0].map(error, '\n' + (term.path +
        '.namespaceSelector' + ' ' + error)).join()).join() : ''
    - name: denialsAtLine572
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? variables.terms.map(term,
        [term.?term.?labelSelector.orValue(dyn(null))].map(selector,
        [selector.?matchLabels.orValue(dyn(null))].map(labels, [(labels == null ? [] : labels.filter(key, labels[key] !=
        null)).map(key, [[labels[key]].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, (error
        == null ? [] : [error]).map(item, item))[0])].map(parts, [dyn(parts.transformMapEntry(part, items,
        [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item, {start + index: item})))[0]))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0])[0] +
        [[selector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Expression,
        (Expression.?key.orValue(null) != null ? Expression.key : '') != '' ? ((Expression.?operator.orValue(null) !=
        null ? Expression.operator : '') != '' ? [[Expression.?key.orValue(null) != null ? Expression.key : ''].map(key,
        [[dyn([Expression.?values.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(value, [value !=
        null ? value : ''].map(text, text == '' || text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end')[0] != null, value != null ? value :
        ''))[?0].orValue(dyn(null))].map(given, given != null ? given : '')[0]].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0])[0]].map(error,
        (dyn(error != null ? [error] : []) + (Expression.?operator.orValue(dyn(null)) == 'In' ||
        Expression.?operator.orValue(dyn(null)) == 'NotIn' ? ((Expression.?values.orValue(null) != null ?
        Expression.values : []).size() == 0 ? dyn(['tests "' + (Expression.?key.orValue(null) != null ? Expression.key :
        '') + '" with ' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + ' but has no values;
        list at least one']) : []) : Expression.?operator.orValue(dyn(null)) == 'Exists' ||
        Expression.?operator.orValue(dyn(null)) == 'DoesNotExist' ? (0 < (Expression.?values.orValue(null) != null ?
        Expression.values : []).size() ? dyn(['tests "' + (Expression.?key.orValue(null) != null ? Expression.key : '')
        + '" with ' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + ', which takes no
        values; remove them']) : []) : ['tests "' + (Expression.?key.orValue(null) != null ? Expression.key : '') + '"
        with the operator "' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + '"; use In,
        NotIn, Exists or DoesNotExist'])).map(item, item))[0] : []) : [])].map(parts, [dyn(parts.transformMapEntry(part,
        items, [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item, {start + index: item})))[0]))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0])[0].map(error, '\n' + (term.path + '.labelSelector'
        + ' ' + error)).join()).join() : ''
    - name: holds2
      expression: >-
        (variables.pod.?metadata.?uid.orValue(null) != null ? variables.pod.metadata.uid : '') != ''
    - name: labels
      expression: "variables.pod.?metadata.?labels.orValue(null) != null ? variables.pod.metadata.labels : {}"
    - name: labels2
      expression: >-
        request.kind.kind == 'Pod' && (request.operation == 'UPDATE' || variables.holds2) ? {} : variables.labels
    - name: denialsAtLine515
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? variables.terms.map(term,
        [term.?term.?matchLabelKeys.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Key,
        [term.?term.?labelSelector.orValue(null) == null ? 'has no labelSelector to add to; add one, even
        "labelSelector: {}"' : 1 < (variables.labels2[?Key != null ? Key : ''].orValue(null) == null ? 0 :
        [term.?term.?matchLabelKeys.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(other, (other !=
        null ? other : '') == (Key != null ? Key : ''), other != null ? other : '').size()) +
        [term.?term.?labelSelector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(expression, (expression.?key.orValue(null) != null ? expression.key : '') == (Key != null ? Key :
        ''), expression != null ? expression : {}).size() + (term.?term.?labelSelector.?matchLabels.orValue(null) ==
        null || term.?term.?labelSelector.?matchLabels.orValue(dyn(null))[?Key != null ? Key : ''].orValue(null) == null
        ? 0 : 1) ? 'is tested twice, counting labelSelector; keep the key in one place' : [Key != null ? Key :
        ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + (term.path + '.matchLabelKeys' + '[' + string(int(i)) +
        '] "' + (Key != null ? Key : '') + '" ' + error) : '')[0]).join()).join() : ''
    - name: denialsAtLine516
      expression: >-
        variables.pod.?spec.?affinity.orValue(null) != null ? variables.terms.map(term,
        [term.?term.?mismatchLabelKeys.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        Key, [term.?term.?labelSelector.orValue(null) == null ? 'has no labelSelector to add to; add one, even
        "labelSelector: {}"' : term.?term.?matchLabelKeys.orValue(null) != null && (Key != null ? Key : '') in
        term.?term.?matchLabelKeys.orValue(dyn(null)) ? 'is in matchLabelKeys too; keep only one' : [Key != null ? Key :
        ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + (term.path + '.mismatchLabelKeys' + '[' + string(int(i))
        + '] "' + (Key != null ? Key : '') + '" ' + error) : '')[0]).join()).join() : ''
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine22, variables.denialsAtLine222,
        variables.denialsAtLine51, variables.denialsAtLine512, variables.denialsAtLine21, variables.denialsAtLine223,
        variables.denialsAtLine224, variables.denialsAtLine225, variables.denialsAtLine513, variables.denialsAtLine212,
        variables.denialsAtLine226, variables.denialsAtLine227, variables.denialsAtLine514, variables.denialsAtLine57,
        variables.denialsAtLine572, variables.denialsAtLine515, variables.denialsAtLine516].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-affinity
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-affinity
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-affinity
  validationActions:
    - Deny
    - Audit
