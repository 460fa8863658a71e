# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-resource-quota
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A ResourceQuota limits known resources to valid amounts, under scopes that fit them and each other.
    source: policies-src/validation/valid-resource-quota/policy.ts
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
          - resourcequotas
  variables:
    - name: scopes
      expression: "object.?spec.?scopes.orValue(null) != null ? object.spec.scopes : []"
    - name: selected
      expression: >-
        [object.?spec.?scopeSelector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(Expression, Expression.?scopeName.orValue(null) != null ? Expression.scopeName : '')
    - name: items
      expression: variables.scopes + dyn(variables.selected)
    - name: OBJECT_COUNTS
      expression: >-
        ['configmaps', 'persistentvolumeclaims', 'pods', 'replicationcontrollers', 'resourcequotas', 'secrets',
        'services', 'services.loadbalancers', 'services.nodeports']
    - name: OF_PODS
      expression: >-
        ['pods', 'cpu', 'memory', 'requests.cpu', 'requests.memory', 'limits.cpu', 'limits.memory']
    - name: TRACKED
      expression: >-
        dyn({'BestEffort': dyn(['pods']), 'CrossNamespacePodAffinity': dyn(variables.OF_PODS), 'NotBestEffort':
        dyn(variables.OF_PODS), 'NotTerminating': dyn(variables.OF_PODS), 'PriorityClass': dyn(variables.OF_PODS),
        'Terminating': dyn(variables.OF_PODS), 'VolumeAttributesClass': dyn(['persistentvolumeclaims',
        'requests.storage'])})
    - name: denialsAtLine41
      expression: >-
        [object.?spec.?hard.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key, key))[0].map(key,
        [[[key.contains('/') || key in variables.OBJECT_COUNTS ||
        key.matches(r'^(?:(?:(?:requests|limits)\.)?(?:cpu|memory|ephemeral-storage)$|requests\.storage$|(?:requests\.)?hugepages-)')
        ?
        (key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as "example.com/"') : 'is
        no resource that a quota knows; use one such as requests.cpu, count/deployments.apps or
        requests.nvidia.com/gpu'].map(given, given != null ? given :
        [object.?spec.?hard.orValue(dyn(null))[?key].orValue(dyn(null))].map(quantity, [[[string(quantity).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths == null ? null : thousandths < 0 ? 'is ' + (type(quantity) == string ? quantity :
        [string(double(quantity) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?')
        + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point <
        0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + '; use 0 or more' : (key in
        variables.OBJECT_COUNTS || key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.')
        && ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/')) && ![[[string(quantity).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths2,
        thousandths2 != null && !(thousandths2 < 0) && (int(thousandths2) % 1000 == 0 || thousandths2 ==
        9007199254740991))[0] ? dyn('is ' + (type(quantity) == string ? quantity : [string(double(quantity) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + '; use a whole number') :
        null)[0])[0])[0]].map(given, given != null ? given : [dyn(variables.items.filter(each, (key in
        variables.OBJECT_COUNTS ||
        key.matches(r'^(?:(?:(?:requests|limits)\.)?(?:cpu|memory|ephemeral-storage)$|requests\.storage$|(?:requests\.)?hugepages-)'))
        && [variables.TRACKED[?each].orValue(dyn(null))].map(items, items != null && !(key in
        items))[0]))[?0].orValue(dyn(null))].map(scope, scope == null ? dyn(null) : 'cannot be limited under the scope '
        + scope + '; move it to another quota')[0])[0]].map(error, error != null ? '\n' + ('"' + key + '" in spec.hard '
        + error) : '')[0]).join()
    - name: value
      expression: "dyn({'field': dyn('scopes'), 'names': variables.scopes})"
    - name: value2
      expression: "dyn({'field': dyn('scopeSelector'), 'names': dyn(variables.selected)})"
    - name: items2
      expression: "[variables.value, variables.value2]"
    - name: denialsAtLine49
      expression: >-
        variables.items2.map(item, item.names.map(each, 'Not' + each in item.names ? '\n' + ('spec.' + item.field + '
        has both ' + each + ' and Not' + each + ', which no Pod is; keep one') : '').join()).join()
    - name: denialsAtLine56
      expression: >-
        [object.?spec.?scopeSelector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(expression, [[expression.?scopeName.orValue(null) != null ? expression.scopeName : ''].map(scope,
        [expression.?operator.orValue(null) != null ? expression.operator : ''].map(operator,
        [expression.?values.orValue(null) != null ? expression.values : []].map(values, !(operator == 'In' || operator
        == 'NotIn') && operator != 'Exists' && operator != 'DoesNotExist' ? null : operator != 'Exists' && scope in
        ['BestEffort', 'CrossNamespacePodAffinity', 'NotBestEffort', 'NotTerminating', 'PriorityClass', 'Terminating',
        'VolumeAttributesClass'] && !scope.endsWith('Class') ? '; use Exists, with no values' : operator == 'In' ||
        operator == 'NotIn' ? (values.size() == 0 ? dyn(' but has no values; list at least one') : null) : 0 <
        values.size() ? dyn(', which takes no values; remove them') : null)[0])[0])[0]].map(error, error != null ? '\n'
        + ('spec.scopeSelector tests ' + (expression.?scopeName.orValue(null) != null ? expression.scopeName : '') + '
        with ' + (expression.?operator.orValue(null) != null ? expression.operator : '') + error) : '')[0]).join()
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
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine41 + variables.denialsAtLine49 +
        variables.denialsAtLine56 : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-resource-quota
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-resource-quota
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-resource-quota
  validationActions:
    - Deny
    - Audit
