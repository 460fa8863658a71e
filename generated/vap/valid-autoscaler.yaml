# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-autoscaler
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A HorizontalPodAutoscaler has a valid target, range of replicas, metrics and scaling behavior.
    source: policies-src/validation/valid-autoscaler/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - autoscaling
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - horizontalpodautoscalers
  variables:
    - name: holds
      expression: "(object.?apiVersion.orValue(null) != null ? object.apiVersion : '').contains('beta')"
    - name: holds2
      expression: "!variables.holds"
    - name: holds3
      expression: >-
        (object.?spec.?scaleTargetRef.?kind.orValue(null) != null ? object.spec.scaleTargetRef.kind : '') == ''
    - name: holds4
      expression: "!variables.holds3"
    - name: error
      expression: >-
        [object.?spec.?scaleTargetRef.?kind.orValue(null) != null ? object.spec.scaleTargetRef.kind : ''].map(text, text
        != '.' && text != '..' && !text.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a name without "/"
        or "%", other than "." and ".."')[0]
    - name: holds5
      expression: variables.error == null
    - name: holds6
      expression: "!variables.holds5"
    - name: value
      expression: >-
        'spec.scaleTargetRef.kind "' + (object.?spec.?scaleTargetRef.?kind.orValue(null) != null ?
        object.spec.scaleTargetRef.kind : '') + '" ' + variables.error
    - name: denialsAtLine22
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? (variables.holds4 ? (variables.holds6 ? '\n' +
        variables.value : '') : '') : '') : ''
    - name: holds7
      expression: >-
        (object.?spec.?scaleTargetRef.?name.orValue(null) != null ? object.spec.scaleTargetRef.name : '') == ''
    - name: holds8
      expression: "!variables.holds7"
    - name: error2
      expression: >-
        [object.?spec.?scaleTargetRef.?name.orValue(null) != null ? object.spec.scaleTargetRef.name : ''].map(text, text
        != '.' && text != '..' && !text.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a name without "/"
        or "%", other than "." and ".."')[0]
    - name: holds9
      expression: variables.error2 == null
    - name: holds10
      expression: "!variables.holds9"
    - name: value2
      expression: >-
        'spec.scaleTargetRef.name "' + (object.?spec.?scaleTargetRef.?name.orValue(null) != null ?
        object.spec.scaleTargetRef.name : '') + '" ' + variables.error2
    - name: denialsAtLine222
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? (variables.holds8 ? (variables.holds10 ? '\n' +
        variables.value2 : '') : '') : '') : ''
    - name: value3
      expression: object.spec.scaleTargetRef.apiVersion.split('/').size()
    - name: holds11
      expression: 2 < variables.value3
    - name: error3
      expression: "variables.holds11 ? dyn('has more than one \"/\"; write one such as \"apps/v1\"') : null"
    - name: holds12
      expression: variables.error3 == null
    - name: holds13
      expression: "!variables.holds12"
    - name: value4
      expression: >-
        'spec.scaleTargetRef.apiVersion "' + object.spec.scaleTargetRef.apiVersion + '" ' + variables.error3
    - name: denialsAtLine223
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        (object.?spec.?scaleTargetRef.?apiVersion.orValue(dyn(null)) != '' ?
        (object.?spec.?scaleTargetRef.?apiVersion.orValue(null) != null ? (variables.holds13 ? '\n' + variables.value4 :
        '') : '') : '') : '') : ''
    - name: needsGroup
      expression: >-
        request.operation == 'CREATE' && variables.holds4 && object.?spec.?scaleTargetRef.?kind.orValue(dyn(null)) !=
        'ReplicationController'
    - name: holds14
      expression: >-
        (object.?spec.?scaleTargetRef.?apiVersion.orValue(null) != null ? object.spec.scaleTargetRef.apiVersion :
        '').matches('^[^/]+/')
    - name: holds15
      expression: "!variables.holds14"
    - name: value5
      expression: >-
        'spec.scaleTargetRef.apiVersion does not name the API group of the ' +
        (object.?spec.?scaleTargetRef.?kind.orValue(null) != null ? object.spec.scaleTargetRef.kind : '') + '; write one
        such as "apps/v1"'
    - name: denialsAtLine37
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? (variables.needsGroup ? (variables.holds15 ? '\n' +
        variables.value5 : '') : '') : '') : ''
    - name: error4
      expression: "object.spec.minReplicas < 1 ? dyn('is too small; use 1 or more') : null"
    - name: holds16
      expression: variables.error4 == null
    - name: holds17
      expression: "!variables.holds16"
    - name: value6
      expression: "'spec.minReplicas ' + string(int(object.spec.minReplicas)) + ' ' + variables.error4"
    - name: denialsAtLine224
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? (object.?spec.?minReplicas.orValue(null) != null ?
        (variables.holds17 ? '\n' + variables.value6 : '') : '') : '') : ''
    - name: holds18
      expression: "(object.?spec.?maxReplicas.orValue(null) != null ? object.spec.maxReplicas : 0) != 0"
    - name: holds19
      expression: >-
        (object.?spec.?maxReplicas.orValue(null) != null ? object.spec.maxReplicas : 0) <
        (object.?spec.?minReplicas.orValue(null) != null ? object.spec.minReplicas : 1)
    - name: value7
      expression: "string(int(object.?spec.?minReplicas.orValue(null) != null ? object.spec.minReplicas : 1))"
    - name: value8
      expression: "'is below minReplicas, ' + variables.value7 + '; raise it'"
    - name: value9
      expression: "variables.holds19 ? dyn(variables.value8) : null"
    - name: belowOneError
      expression: >-
        [object.?spec.?maxReplicas.orValue(null) != null ? object.spec.maxReplicas : 0].map(count, count < 1 ? dyn('is
        too small; use 1 or more') : null)[0]
    - name: error5
      expression: "variables.belowOneError != null ? variables.belowOneError : variables.value9"
    - name: holds20
      expression: variables.error5 == null
    - name: holds21
      expression: "!variables.holds20"
    - name: value10
      expression: "string(int(object.?spec.?maxReplicas.orValue(null) != null ? object.spec.maxReplicas : 0))"
    - name: value11
      expression: "'spec.maxReplicas ' + variables.value10 + ' ' + variables.error5"
    - name: denialsAtLine225
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? (variables.holds18 ? (variables.holds21 ? '\n' +
        variables.value11 : '') : '') : '') : ''
    - name: value12
      expression: >-
        [(type(object.spec.targetCPUUtilizationPercentage) == string ? object.spec.targetCPUUtilizationPercentage :
        type(object.spec.targetCPUUtilizationPercentage) == map ? '[object Object]' :
        object.spec.targetCPUUtilizationPercentage.map(item, item == null ? '' : type(item) == string ? item :
        type(item) == map ? '[object Object]' : item.map(item2, item2 == null ? '' : type(item2) == string ? item2 :
        type(item2) == map ? '[object Object]' : item2.map(item3, item3 == null ? '' : !(type(item3) == map) ? item3 :
        '[object Object]').join(',')).join(',')).join(',')).find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        numeral.matches(r'^[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)$') ? [numeral.matches(r'[eE]\+?\d') ?
        [numeral.find(r'\d+$')].map(exponent, double(numeral.find('^[^eE]+')) * (double(exponent) > 308.0 ?
        double('Infinity') : double('1e' + exponent)))[0] : 0.0].map(estimate, estimate in [double('Infinity'),
        double('-Infinity')] ? estimate : double(numeral))[0] : numeral.matches('^0[xX][0-9a-fA-F]+$') ? double('0x' +
        numeral.substring(2) + 'p0') : numeral.matches('^0[oO][0-7]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 3))).sum())[0] : numeral.matches('^0[bB][01]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]
    - name: value13
      expression: >-
        type(object.spec.targetCPUUtilizationPercentage) == bool ? dyn(object.spec.targetCPUUtilizationPercentage ? 1 :
        0) : variables.value12
    - name: value14
      expression: >-
        type(object.spec.targetCPUUtilizationPercentage) == int || type(object.spec.targetCPUUtilizationPercentage) ==
        double ? object.spec.targetCPUUtilizationPercentage : variables.value13
    - name: holds22
      expression: variables.value14 == variables.value14 && variables.value14 < 1
    - name: belowOneError2
      expression: "variables.holds22 ? dyn('is too small; use 1 or more') : null"
    - name: holds23
      expression: variables.belowOneError2 == null
    - name: holds24
      expression: "!variables.holds23"
    - name: formatValue
      expression: >-
        type(object.spec.targetCPUUtilizationPercentage) == string ? '"' + object.spec.targetCPUUtilizationPercentage +
        '"' : type(object.spec.targetCPUUtilizationPercentage) == bool ?
        string(object.spec.targetCPUUtilizationPercentage) : type(object.spec.targetCPUUtilizationPercentage) == map ?
        '[object Object]' : type(object.spec.targetCPUUtilizationPercentage) == list ?
        object.spec.targetCPUUtilizationPercentage.map(item, item == null ? '' : type(item) == bool ? string(item) :
        type(item) == map ? '[object Object]' : type(item) == list ? item.map(item2, item2 == null ? '' : type(item2) ==
        bool ? string(item2) : type(item2) == map ? '[object Object]' : type(item2) == list ? item2.map(item3, item3 ==
        null ? '' : type(item3) == bool ? string(item3) : type(item3) == map ? '[object Object]' : [string(double(item3)
        + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]).join(',') : [string(double(item2) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]).join(',') : [string(double(item) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]).join(',') :
        [string(double(object.spec.targetCPUUtilizationPercentage) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]
    - name: value15
      expression: >-
        'spec.targetCPUUtilizationPercentage ' + variables.formatValue + ' ' + variables.belowOneError2
    - name: denialsAtLine226
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        (object.?spec.?targetCPUUtilizationPercentage.orValue(null) != null ? (variables.holds24 ? '\n' +
        variables.value15 : '') : '') : '') : ''
    - name: choices
      expression: "['ContainerResource', 'External', 'Object', 'Pods', 'Resource']"
    - name: denialsAtLine227
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, (metric.?type.orValue(null) != null ? metric.type : '')
        != '' ? [(metric.?type.orValue(null) != null ? metric.type : '') in variables.choices ? dyn(null) : 'is not
        supported; use one of ContainerResource, External, Object, Pods, Resource'].map(error, error != null ? '\n' +
        ('spec.metrics[' + string(int(i)) + ']' + '.type "' + (metric.?type.orValue(null) != null ? metric.type : '') +
        '" ' + error) : '')[0] : '').join() : '') : ''
    - name: TYPES
      expression: >-
        dyn({'ContainerResource': dyn({'source': dyn('containerResource'), 'goals': dyn(['averageUtilization',
        'averageValue'])}), 'External': dyn({'source': dyn('external'), 'goals': dyn(['value', 'averageValue'])}),
        'Object': dyn({'source': dyn('object'), 'goals': dyn(['value', 'averageValue'])}), 'Pods': dyn({'source':
        dyn('pods'), 'goals': dyn(['averageValue'])}), 'Resource': dyn({'source': dyn('resource'), 'goals':
        dyn(['averageUtilization', 'averageValue'])})})
    - name: denialsAtLine25
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() != 1 ||
        dyn(sources)[?0].orValue(dyn(null)) != value.source ? '\n' + ('spec.metrics[' + string(int(i)) + ']' + ' has the
        type ' + (metric.?type.orValue(null) != null ? metric.type : '') + '; describe it in ' + value.source + ', and
        in no other field') : '')[0] : '')[0]).join() : '') : ''
    - name: denialsAtLine228
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? [[metric.?external.orValue(null) != null ?
        metric.external : metric.?object.orValue(dyn(null))].map(given, given != null ? given :
        metric.?pods.orValue(dyn(null)))[0]].map(external, [external == null ? null : external.?metric.orValue(null) !=
        null ? external.metric : {}].map(holder, [holder == null].map(holds, holds || (holder.?name.orValue(null) !=
        null ? holder.name : '') != '' ? [holds ? null : holder.?name.orValue(null) != null ? holder.name :
        ''].map(value2, value2 != null ? [value2 != '.' && value2 != '..' && !value2.matches('[%/]') ? dyn(null) :
        'cannot be part of a URL; use a name without "/" or "%", other than "." and ".."'].map(error, error != null ?
        '\n' + ('spec.metrics[' + string(int(i)) + ']' + '.' + value.source + '.metric' + '.name "' + value2 + '" ' +
        error) : '')[0] : '')[0] : '')[0])[0])[0] : '') : '')[0] : '')[0]).join() : '') : ''
    - name: denialsAtLine229
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? (metric.?object.orValue(null) != null ?
        ((metric.?object.?describedObject.?kind.orValue(null) != null ? metric.object.describedObject.kind : '') != '' ?
        [[metric.?object.?describedObject.?kind.orValue(null) != null ? metric.object.describedObject.kind :
        ''].map(text, text != '.' && text != '..' && !text.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a
        name without "/" or "%", other than "." and ".."')[0]].map(error, error != null ? '\n' + ('spec.metrics[' +
        string(int(i)) + ']' + '.' + value.source + '.describedObject' + '.kind "' +
        (metric.?object.?describedObject.?kind.orValue(null) != null ? metric.object.describedObject.kind : '') + '" ' +
        error) : '')[0] : '') : '') : '') : '')[0] : '')[0]).join() : '') : ''
    - name: denialsAtLine2210
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? (metric.?object.orValue(null) != null ?
        ((metric.?object.?describedObject.?name.orValue(null) != null ? metric.object.describedObject.name : '') != '' ?
        [[metric.?object.?describedObject.?name.orValue(null) != null ? metric.object.describedObject.name :
        ''].map(text, text != '.' && text != '..' && !text.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a
        name without "/" or "%", other than "." and ".."')[0]].map(error, error != null ? '\n' + ('spec.metrics[' +
        string(int(i)) + ']' + '.' + value.source + '.describedObject' + '.name "' +
        (metric.?object.?describedObject.?name.orValue(null) != null ? metric.object.describedObject.name : '') + '" ' +
        error) : '')[0] : '') : '') : '') : '')[0] : '')[0]).join() : '') : ''
    - name: denialsAtLine2211
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? (metric.?object.orValue(null) != null ?
        (metric.?object.?describedObject.?apiVersion.orValue(dyn(null)) != '' ?
        (metric.?object.?describedObject.?apiVersion.orValue(null) != null ? [2 <
        metric.object.describedObject.apiVersion.split('/').size() ? dyn('has more than one "/"; write one such as
        "apps/v1"') : null].map(error, error != null ? '\n' + ('spec.metrics[' + string(int(i)) + ']' + '.' +
        value.source + '.describedObject' + '.apiVersion "' + metric.object.describedObject.apiVersion + '" ' + error) :
        '')[0] : '') : '') : '') : '') : '')[0] : '')[0]).join() : '') : ''
    - name: denialsAtLine2212
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? (metric.?containerResource.orValue(null) == null ||
        (metric.?containerResource.?name.orValue(null) != null ? metric.containerResource.name : '') != '' ?
        [metric.?containerResource.orValue(null) == null ? null : metric.?containerResource.?name.orValue(null) != null
        ? metric.containerResource.name : ''].map(value2, value2 != null ?
        [(value2.matches(r'^(?:cpu|memory|ephemeral-storage|hugepages-[^\n\r\x{2028}\x{2029}]*)$') ||
        value2.contains('/')) &&
        value2.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !value2.matches('^[^/]{254,}/') ? dyn(null) : 'is not a resource of a container; use cpu, memory or one such
        as "example.com/gpu"'].map(error, error != null ? '\n' + ('spec.metrics[' + string(int(i)) + ']' + '.' +
        value.source + '.name "' + value2 + '" ' + error) : '')[0] : '')[0] : '') : '') : '')[0] : '')[0]).join() : '')
        : ''
    - name: denialsAtLine2213
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? (metric.?containerResource.orValue(null) == null ||
        (metric.?containerResource.?container.orValue(null) != null ? metric.containerResource.container : '') != '' ?
        [metric.?containerResource.orValue(null) == null ? null : metric.?containerResource.?container.orValue(null) !=
        null ? metric.containerResource.container : ''].map(value2, value2 != null ? [value2.size() +
        value2.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 && value2.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$')
        ? dyn(null) : 'is not a DNS label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at
        each end'].map(error, error != null ? '\n' + ('spec.metrics[' + string(int(i)) + ']' + '.' + value.source +
        '.container "' + value2 + '" ' + error) : '')[0] : '')[0] : '') : '') : '')[0] : '')[0]).join() : '') : ''
    - name: choices2
      expression: "['Utilization', 'Value', 'AverageValue']"
    - name: denialsAtLine2214
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? [[[[metric.?containerResource.orValue(null) != null ?
        metric.containerResource : metric.?external.orValue(dyn(null))].map(given, given != null ? given :
        metric.?object.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?pods.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?resource.orValue(dyn(null)))[0]].map(containerResource, [containerResource == null ? null :
        containerResource.?target.orValue(null) != null ? containerResource.target : {}].map(target, target != null ?
        [target.?type.orValue(null) != null ? target.type : ''].map(theType, theType != '' ? [theType in
        variables.choices2 ? dyn(null) : 'is not supported; use one of Utilization, Value, AverageValue'].map(error,
        error != null ? '\n' + ('spec.metrics[' + string(int(i)) + ']' + '.' + value.source + '.target' + '.type "' +
        theType + '" ' + error) : '')[0] : '')[0] : '')[0])[0] : '') : '')[0] : '')[0]).join() : '') : ''
    - name: denialsAtLine2215
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? [[[[metric.?containerResource.orValue(null) != null ?
        metric.containerResource : metric.?external.orValue(dyn(null))].map(given, given != null ? given :
        metric.?object.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?pods.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?resource.orValue(dyn(null)))[0]].map(containerResource, [containerResource == null ? null :
        containerResource.?target.orValue(null) != null ? containerResource.target : {}].map(target, target != null ?
        [target.?averageUtilization.orValue(dyn(null))].map(averageUtilization, averageUtilization != null ?
        [averageUtilization < 1 ? dyn('is too small; use 1 or more') : null].map(error, error != null ? '\n' +
        ('spec.metrics[' + string(int(i)) + ']' + '.' + value.source + '.target' + '.averageUtilization ' +
        string(int(averageUtilization)) + ' ' + error) : '')[0] : '')[0] : '')[0])[0] : '') : '')[0] : '')[0]).join() :
        '') : ''
    - name: denialsAtLine2216
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? [[[[metric.?containerResource.orValue(null) != null ?
        metric.containerResource : metric.?external.orValue(dyn(null))].map(given, given != null ? given :
        metric.?object.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?pods.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?resource.orValue(dyn(null)))[0]].map(containerResource, [containerResource == null ? null :
        containerResource.?target.orValue(null) != null ? containerResource.target : {}].map(target, target != null ?
        [target.?averageValue.orValue(dyn(null))].map(averageValue, averageValue != null ? [0 <
        [[[string(averageValue).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 1)[0] ? dyn(null) : 'is too small; use more than 0'].map(error, error != null ? '\n' +
        ('spec.metrics[' + string(int(i)) + ']' + '.' + value.source + '.target' + '.averageValue ' +
        (type(averageValue) == string ? '"' + averageValue + '"' : [string(double(averageValue) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]) + ' ' + error) : '')[0] : '')[0] : '')[0])[0] : '') : '')[0] :
        '')[0]).join() : '') : ''
    - name: denialsAtLine2217
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? [[[[metric.?containerResource.orValue(null) != null ?
        metric.containerResource : metric.?external.orValue(dyn(null))].map(given, given != null ? given :
        metric.?object.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?pods.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?resource.orValue(dyn(null)))[0]].map(containerResource, [containerResource == null ? null :
        containerResource.?target.orValue(null) != null ? containerResource.target : {}].map(target, target != null ?
        [target.?value.orValue(dyn(null))].map(value2, value2 != null ? [0 < [[[string(value2).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 1)[0] ? dyn(null) : 'is too small; use more than 0'].map(error, error != null ? '\n' +
        ('spec.metrics[' + string(int(i)) + ']' + '.' + value.source + '.target' + '.value ' + (type(value2) == string ?
        '"' + value2 + '"' : [string(double(value2) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' ' +
        error) : '')[0] : '')[0] : '')[0])[0] : '') : '')[0] : '')[0]).join() : '') : ''
    - name: denialsAtLine47
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? [[[[metric.?containerResource.orValue(null) != null ?
        metric.containerResource : metric.?external.orValue(dyn(null))].map(given, given != null ? given :
        metric.?object.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?pods.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?resource.orValue(dyn(null)))[0]].map(containerResource, [containerResource == null ? null :
        containerResource.?target.orValue(null) != null ? containerResource.target : {}].map(target, target != null ?
        ([{'averageUtilization': target.?averageUtilization.orValue(dyn(null)), 'averageValue':
        target.?averageValue.orValue(dyn(null)), 'value': target.?value.orValue(dyn(null))}].map(fields,
        ['averageUtilization', 'averageValue', 'value'].filter(key, fields[?key].orValue(null) != null))[0].filter(key,
        key in value.goals).size() == 0 ? '\n' + ('spec.metrics[' + string(int(i)) + ']' + '.' + value.source +
        '.target' + ' has no goal for this type of metric; set ' + value.goals.join(' or ')) : '') : '')[0])[0] : '') :
        '')[0] : '')[0]).join() : '') : ''
    - name: denialsAtLine48
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? [object.?spec.?metrics.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].transformList(i, metric, [variables.TYPES[?metric.?type.orValue(null) != null ?
        metric.type : ''].orValue(dyn(null))].map(value, value != null ? [[{'containerResource':
        metric.?containerResource.orValue(dyn(null)), 'external': metric.?external.orValue(dyn(null)), 'object':
        metric.?object.orValue(dyn(null)), 'pods': metric.?pods.orValue(dyn(null)), 'resource':
        metric.?resource.orValue(dyn(null))}].map(fields, ['containerResource', 'external', 'object', 'pods',
        'resource'].filter(key, fields[?key].orValue(null) != null))[0]].map(sources, sources.size() == 1 ?
        (dyn(sources)[?0].orValue(dyn(null)) == value.source ? [[[[metric.?containerResource.orValue(null) != null ?
        metric.containerResource : metric.?external.orValue(dyn(null))].map(given, given != null ? given :
        metric.?object.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?pods.orValue(dyn(null)))[0]].map(given, given != null ? given :
        metric.?resource.orValue(dyn(null)))[0]].map(containerResource, [containerResource == null ? null :
        containerResource.?target.orValue(null) != null ? containerResource.target : {}].map(target, target != null ? (1
        < [{'averageUtilization': target.?averageUtilization.orValue(dyn(null)), 'averageValue':
        target.?averageValue.orValue(dyn(null)), 'value': target.?value.orValue(dyn(null))}].map(fields,
        ['averageUtilization', 'averageValue', 'value'].filter(key, fields[?key].orValue(null) != null))[0].filter(key,
        key in value.goals).size() ? (!(metric.?object.orValue(null) != null) ? '\n' + ('spec.metrics[' + string(int(i))
        + ']' + '.' + value.source + '.target' + ' has both ' + value.goals.join(' and ') + '; keep one') : '') : '') :
        '')[0])[0] : '') : '')[0] : '')[0]).join() : '') : ''
    - name: holds25
      expression: object.spec.behavior.scaleUp.stabilizationWindowSeconds < 0
    - name: holds26
      expression: 3600 < object.spec.behavior.scaleUp.stabilizationWindowSeconds
    - name: holds27
      expression: variables.holds25 || variables.holds26
    - name: error6
      expression: "variables.holds27 ? dyn('is out of range; use 0 to 3600') : null"
    - name: holds28
      expression: variables.error6 == null
    - name: holds29
      expression: "!variables.holds28"
    - name: value16
      expression: >-
        'spec.behavior.scaleUp.stabilizationWindowSeconds ' +
        string(int(object.spec.behavior.scaleUp.stabilizationWindowSeconds)) + ' ' + variables.error6
    - name: denialsAtLine2218
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        (object.?spec.?behavior.?scaleUp.?stabilizationWindowSeconds.orValue(null) != null ? (variables.holds29 ? '\n' +
        variables.value16 : '') : '') : '') : ''
    - name: choices3
      expression: "['Max', 'Min', 'Disabled']"
    - name: holds30
      expression: object.spec.behavior.scaleUp.selectPolicy in variables.choices3
    - name: error7
      expression: "variables.holds30 ? dyn(null) : 'is not supported; use one of Max, Min, Disabled'"
    - name: holds31
      expression: variables.error7 == null
    - name: holds32
      expression: "!variables.holds31"
    - name: value17
      expression: >-
        'spec.behavior.scaleUp.selectPolicy "' + object.spec.behavior.scaleUp.selectPolicy + '" ' + variables.error7
    - name: denialsAtLine2219
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        (object.?spec.?behavior.?scaleUp.?selectPolicy.orValue(null) != null ? (variables.holds32 ? '\n' +
        variables.value17 : '') : '') : '') : ''
    - name: value18
      expression: >-
        (object.?spec.?behavior.?scaleUp.?policies.orValue(null) != null ? object.spec.behavior.scaleUp.policies :
        []).size()
    - name: holds33
      expression: variables.value18 == 0
    - name: denialsAtLine65
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? (object.?spec.?behavior.?scaleUp.orValue(null) != null
        ? (object.?spec.?behavior.?scaleUp.?policies.orValue(null) != null ? (variables.holds33 ? '\n' +
        'spec.behavior.scaleUp.policies is empty; list one, or remove it for the default' : '') : '') : '') : '') : ''
    - name: choices4
      expression: "['Pods', 'Percent']"
    - name: denialsAtLine2220
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        [object.?spec.?behavior.?scaleUp.?policies.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, policy, (policy.?type.orValue(null) != null ? policy.type : '') != '' ?
        [(policy.?type.orValue(null) != null ? policy.type : '') in variables.choices4 ? dyn(null) : 'is not supported;
        use one of Pods, Percent'].map(error, error != null ? '\n' + ('spec.behavior.scaleUp.policies[' + string(int(i))
        + ']' + '.type "' + (policy.?type.orValue(null) != null ? policy.type : '') + '" ' + error) : '')[0] :
        '').join() : '') : ''
    - name: denialsAtLine2221
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        [object.?spec.?behavior.?scaleUp.?policies.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, policy, (policy.?value.orValue(null) != null ? policy.value : 0) != 0 ?
        [[policy.?value.orValue(null) != null ? policy.value : 0].map(count, count < 1 ? dyn('is too small; use 1 or
        more') : null)[0]].map(error, error != null ? '\n' + ('spec.behavior.scaleUp.policies[' + string(int(i)) + ']' +
        '.value ' + string(int(policy.?value.orValue(null) != null ? policy.value : 0)) + ' ' + error) : '')[0] :
        '').join() : '') : ''
    - name: denialsAtLine2222
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        [object.?spec.?behavior.?scaleUp.?policies.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, policy, (policy.?periodSeconds.orValue(null) != null ? policy.periodSeconds : 0) != 0 ?
        [(policy.?periodSeconds.orValue(null) != null ? policy.periodSeconds : 0) < 1 || 1800 <
        (policy.?periodSeconds.orValue(null) != null ? policy.periodSeconds : 0) ? dyn('is out of range; use 1 to 1800')
        : null].map(error, error != null ? '\n' + ('spec.behavior.scaleUp.policies[' + string(int(i)) + ']' +
        '.periodSeconds ' + string(int(policy.?periodSeconds.orValue(null) != null ? policy.periodSeconds : 0)) + ' ' +
        error) : '')[0] : '').join() : '') : ''
    - name: holds34
      expression: object.spec.behavior.scaleDown.stabilizationWindowSeconds < 0
    - name: holds35
      expression: 3600 < object.spec.behavior.scaleDown.stabilizationWindowSeconds
    - name: holds36
      expression: variables.holds34 || variables.holds35
    - name: error8
      expression: "variables.holds36 ? dyn('is out of range; use 0 to 3600') : null"
    - name: holds37
      expression: variables.error8 == null
    - name: holds38
      expression: "!variables.holds37"
    - name: value19
      expression: >-
        'spec.behavior.scaleDown.stabilizationWindowSeconds ' +
        string(int(object.spec.behavior.scaleDown.stabilizationWindowSeconds)) + ' ' + variables.error8
    - name: denialsAtLine2223
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        (object.?spec.?behavior.?scaleDown.?stabilizationWindowSeconds.orValue(null) != null ? (variables.holds38 ? '\n'
        + variables.value19 : '') : '') : '') : ''
    - name: holds39
      expression: object.spec.behavior.scaleDown.selectPolicy in variables.choices3
    - name: error9
      expression: "variables.holds39 ? dyn(null) : 'is not supported; use one of Max, Min, Disabled'"
    - name: holds40
      expression: variables.error9 == null
    - name: holds41
      expression: "!variables.holds40"
    - name: value20
      expression: >-
        'spec.behavior.scaleDown.selectPolicy "' + object.spec.behavior.scaleDown.selectPolicy + '" ' + variables.error9
    - name: denialsAtLine2224
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        (object.?spec.?behavior.?scaleDown.?selectPolicy.orValue(null) != null ? (variables.holds41 ? '\n' +
        variables.value20 : '') : '') : '') : ''
    - name: value21
      expression: >-
        (object.?spec.?behavior.?scaleDown.?policies.orValue(null) != null ? object.spec.behavior.scaleDown.policies :
        []).size()
    - name: holds42
      expression: variables.value21 == 0
    - name: denialsAtLine652
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ? (object.?spec.?behavior.?scaleDown.orValue(null) !=
        null ? (object.?spec.?behavior.?scaleDown.?policies.orValue(null) != null ? (variables.holds42 ? '\n' +
        'spec.behavior.scaleDown.policies is empty; list one, or remove it for the default' : '') : '') : '') : '') : ''
    - name: denialsAtLine2225
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        [object.?spec.?behavior.?scaleDown.?policies.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, policy, (policy.?type.orValue(null) != null ? policy.type : '') != '' ?
        [(policy.?type.orValue(null) != null ? policy.type : '') in variables.choices4 ? dyn(null) : 'is not supported;
        use one of Pods, Percent'].map(error, error != null ? '\n' + ('spec.behavior.scaleDown.policies[' +
        string(int(i)) + ']' + '.type "' + (policy.?type.orValue(null) != null ? policy.type : '') + '" ' + error) :
        '')[0] : '').join() : '') : ''
    - name: denialsAtLine2226
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        [object.?spec.?behavior.?scaleDown.?policies.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, policy, (policy.?value.orValue(null) != null ? policy.value : 0) != 0 ?
        [[policy.?value.orValue(null) != null ? policy.value : 0].map(count, count < 1 ? dyn('is too small; use 1 or
        more') : null)[0]].map(error, error != null ? '\n' + ('spec.behavior.scaleDown.policies[' + string(int(i)) + ']'
        + '.value ' + string(int(policy.?value.orValue(null) != null ? policy.value : 0)) + ' ' + error) : '')[0] :
        '').join() : '') : ''
    - name: denialsAtLine2227
      expression: >-
        variables.holds2 ? (object.?spec.orValue(null) != null ?
        [object.?spec.?behavior.?scaleDown.?policies.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, policy, (policy.?periodSeconds.orValue(null) != null ? policy.periodSeconds : 0) != 0 ?
        [(policy.?periodSeconds.orValue(null) != null ? policy.periodSeconds : 0) < 1 || 1800 <
        (policy.?periodSeconds.orValue(null) != null ? policy.periodSeconds : 0) ? dyn('is out of range; use 1 to 1800')
        : null].map(error, error != null ? '\n' + ('spec.behavior.scaleDown.policies[' + string(int(i)) + ']' +
        '.periodSeconds ' + string(int(policy.?periodSeconds.orValue(null) != null ? policy.periodSeconds : 0)) + ' ' +
        error) : '')[0] : '').join() : '') : ''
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
        variables.denialsAtLine223, variables.denialsAtLine37, variables.denialsAtLine224, variables.denialsAtLine225,
        variables.denialsAtLine226, variables.denialsAtLine227, variables.denialsAtLine25, variables.denialsAtLine228,
        variables.denialsAtLine229, variables.denialsAtLine2210, variables.denialsAtLine2211,
        variables.denialsAtLine2212, variables.denialsAtLine2213, variables.denialsAtLine2214,
        variables.denialsAtLine2215, variables.denialsAtLine2216, variables.denialsAtLine2217,
        variables.denialsAtLine47, variables.denialsAtLine48, variables.denialsAtLine2218, variables.denialsAtLine2219,
        variables.denialsAtLine65, variables.denialsAtLine2220, variables.denialsAtLine2221,
        variables.denialsAtLine2222, variables.denialsAtLine2223, variables.denialsAtLine2224,
        variables.denialsAtLine652, variables.denialsAtLine2225, variables.denialsAtLine2226,
        variables.denialsAtLine2227].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-autoscaler
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-autoscaler
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-autoscaler
  validationActions:
    - Deny
    - Audit
