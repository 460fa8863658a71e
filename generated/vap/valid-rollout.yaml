# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-rollout
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: The strategy of a Deployment or DaemonSet lets a rollout make progress.
    source: policies-src/validation/valid-rollout/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - apps
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - deployments
          - daemonsets
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: error
      expression: "object.spec.revisionHistoryLimit < 0 ? dyn('is negative; use 0 or more') : null"
    - name: holds
      expression: variables.error == null
    - name: holds2
      expression: "!variables.holds"
    - name: value
      expression: >-
        'spec.revisionHistoryLimit ' + string(int(object.spec.revisionHistoryLimit)) + ' ' + variables.error
    - name: denialsAtLine22
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?revisionHistoryLimit.orValue(null) != null ?
        (variables.holds2 ? '\n' + variables.value : '') : '') : ''
    - name: holds3
      expression: >-
        [object.?spec.?progressDeadlineSeconds.orValue(dyn(null))].map(given, given != null ? given : 600)[0] <=
        (object.?spec.?minReadySeconds.orValue(null) != null ? object.spec.minReadySeconds : 0)
    - name: value2
      expression: >-
        string(int([object.?spec.?progressDeadlineSeconds.orValue(dyn(null))].map(given, given != null ? given :
        600)[0]))
    - name: value3
      expression: >-
        string(int(object.?spec.?minReadySeconds.orValue(null) != null ? object.spec.minReadySeconds : 0))
    - name: value4
      expression: >-
        'spec.progressDeadlineSeconds is ' + variables.value2 + ', but must be more than minReadySeconds, which is ' +
        variables.value3 + '; raise it'
    - name: denialsAtLine13
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds3 ? '\n' + variables.value4 : '') : ''
    - name: denialsAtLine23
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?strategy.?rollingUpdate.orValue(null) != null ?
        (object.?spec.?strategy.?type.orValue(dyn(null)) == 'Recreate' ? '\n' + 'spec.strategy.rollingUpdate cannot be
        set when the type is Recreate; remove it' : '') : '') : ''
    - name: error2
      expression: >-
        type(object.spec.strategy.rollingUpdate.maxUnavailable) == string &&
        [[!object.spec.strategy.rollingUpdate.maxUnavailable.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ?
        [[object.spec.strategy.rollingUpdate.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[object.spec.strategy.rollingUpdate.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]].map(given, given !=
        null ? given : 0)[0]].map(right, right == right && 100 < right)[0] ? 'is more than all the Pods; use at most
        100%' : !(type(object.spec.strategy.rollingUpdate.maxUnavailable) == string) ?
        (object.spec.strategy.rollingUpdate.maxUnavailable < 0 ? dyn('is negative; use 0 or more') : null) :
        (!object.spec.strategy.rollingUpdate.maxUnavailable.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ?
        [[object.spec.strategy.rollingUpdate.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[object.spec.strategy.rollingUpdate.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) != null ? dyn(null) :
        'is a string but not a percentage; write a bare number, or one such as "25%"'
    - name: holds4
      expression: variables.error2 == null
    - name: holds5
      expression: "!variables.holds4"
    - name: formatValue
      expression: >-
        type(object.spec.strategy.rollingUpdate.maxUnavailable) == string ? '"' +
        object.spec.strategy.rollingUpdate.maxUnavailable + '"' :
        [string(double(object.spec.strategy.rollingUpdate.maxUnavailable) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]
    - name: value5
      expression: >-
        'spec.strategy.rollingUpdate.maxUnavailable ' + variables.formatValue + ' ' + variables.error2
    - name: denialsAtLine222
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?strategy.?rollingUpdate.orValue(null) != null ?
        (object.?spec.?strategy.?type.orValue(dyn(null)) != 'Recreate' ?
        (object.?spec.?strategy.?rollingUpdate.?maxUnavailable.orValue(null) != null ? (variables.holds5 ? '\n' +
        variables.value5 : '') : '') : '') : '') : ''
    - name: error3
      expression: >-
        !(type(object.spec.strategy.rollingUpdate.maxSurge) == string) ? (object.spec.strategy.rollingUpdate.maxSurge <
        0 ? dyn('is negative; use 0 or more') : null) : (!object.spec.strategy.rollingUpdate.maxSurge.matches(r'^\d+%$')
        ? dyn(null) : 'up' == 'up' ? [[object.spec.strategy.rollingUpdate.maxSurge.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[object.spec.strategy.rollingUpdate.maxSurge.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) != null ? dyn(null) :
        'is a string but not a percentage; write a bare number, or one such as "25%"'
    - name: holds6
      expression: variables.error3 == null
    - name: holds7
      expression: "!variables.holds6"
    - name: formatValue2
      expression: >-
        type(object.spec.strategy.rollingUpdate.maxSurge) == string ? '"' + object.spec.strategy.rollingUpdate.maxSurge
        + '"' : [string(double(object.spec.strategy.rollingUpdate.maxSurge) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]
    - name: value6
      expression: "'spec.strategy.rollingUpdate.maxSurge ' + variables.formatValue2 + ' ' + variables.error3"
    - name: denialsAtLine223
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?strategy.?rollingUpdate.orValue(null) != null ?
        (object.?spec.?strategy.?type.orValue(dyn(null)) != 'Recreate' ?
        (object.?spec.?strategy.?rollingUpdate.?maxSurge.orValue(null) != null ? (variables.holds7 ? '\n' +
        variables.value6 : '') : '') : '') : '') : ''
    - name: isZeroPods
      expression: >-
        [object.?spec.?strategy.?rollingUpdate.?maxUnavailable.orValue(null) != null ?
        object.spec.strategy.rollingUpdate.maxUnavailable : '25%'].map(count, (!(type(count) == string) ? count :
        !count.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ? [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) == 0)[0]
    - name: isZeroPods2
      expression: >-
        [object.?spec.?strategy.?rollingUpdate.?maxSurge.orValue(null) != null ?
        object.spec.strategy.rollingUpdate.maxSurge : '25%'].map(count, (!(type(count) == string) ? count :
        !count.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ? [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) == 0)[0]
    - name: denialsAtLine29
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?strategy.?rollingUpdate.orValue(null) != null ?
        (object.?spec.?strategy.?type.orValue(dyn(null)) != 'Recreate' ? (variables.isZeroPods ? (variables.isZeroPods2
        ? '\n' + 'spec.strategy.rollingUpdate has 0 for both maxUnavailable and maxSurge, so no Pod could be replaced;
        raise one' : '') : '') : '') : '') : ''
    - name: denialsAtLine224
      expression: >-
        object.?spec.?revisionHistoryLimit.orValue(null) != null ? (variables.holds2 ? '\n' + variables.value : '') : ''
    - name: error4
      expression: >-
        type(object.spec.updateStrategy.rollingUpdate.maxUnavailable) == string &&
        [[!object.spec.updateStrategy.rollingUpdate.maxUnavailable.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ?
        [[object.spec.updateStrategy.rollingUpdate.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[object.spec.updateStrategy.rollingUpdate.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]].map(given, given !=
        null ? given : 0)[0]].map(right, right == right && 100 < right)[0] ? 'is more than all the Pods; use at most
        100%' : !(type(object.spec.updateStrategy.rollingUpdate.maxUnavailable) == string) ?
        (object.spec.updateStrategy.rollingUpdate.maxUnavailable < 0 ? dyn('is negative; use 0 or more') : null) :
        (!object.spec.updateStrategy.rollingUpdate.maxUnavailable.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ?
        [[object.spec.updateStrategy.rollingUpdate.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[object.spec.updateStrategy.rollingUpdate.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) != null ? dyn(null) :
        'is a string but not a percentage; write a bare number, or one such as "25%"'
    - name: holds8
      expression: variables.error4 == null
    - name: holds9
      expression: "!variables.holds8"
    - name: formatValue3
      expression: >-
        type(object.spec.updateStrategy.rollingUpdate.maxUnavailable) == string ? '"' +
        object.spec.updateStrategy.rollingUpdate.maxUnavailable + '"' :
        [string(double(object.spec.updateStrategy.rollingUpdate.maxUnavailable) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]
    - name: value7
      expression: >-
        'spec.updateStrategy.rollingUpdate.maxUnavailable ' + variables.formatValue3 + ' ' + variables.error4
    - name: denialsAtLine225
      expression: >-
        object.?spec.?updateStrategy.?rollingUpdate.orValue(null) != null ?
        (object.?spec.?updateStrategy.?type.orValue(dyn(null)) != 'OnDelete' ?
        (object.?spec.?updateStrategy.?rollingUpdate.?maxUnavailable.orValue(null) != null ? (variables.holds9 ? '\n' +
        variables.value7 : '') : '') : '') : ''
    - name: error5
      expression: >-
        type(object.spec.updateStrategy.rollingUpdate.maxSurge) == string &&
        [[!object.spec.updateStrategy.rollingUpdate.maxSurge.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ?
        [[object.spec.updateStrategy.rollingUpdate.maxSurge.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[object.spec.updateStrategy.rollingUpdate.maxSurge.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]].map(given, given !=
        null ? given : 0)[0]].map(right, right == right && 100 < right)[0] ? 'is more than all the Pods; use at most
        100%' : !(type(object.spec.updateStrategy.rollingUpdate.maxSurge) == string) ?
        (object.spec.updateStrategy.rollingUpdate.maxSurge < 0 ? dyn('is negative; use 0 or more') : null) :
        (!object.spec.updateStrategy.rollingUpdate.maxSurge.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ?
        [[object.spec.updateStrategy.rollingUpdate.maxSurge.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[object.spec.updateStrategy.rollingUpdate.maxSurge.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) != null ? dyn(null) :
        'is a string but not a percentage; write a bare number, or one such as "25%"'
    - name: holds10
      expression: variables.error5 == null
    - name: holds11
      expression: "!variables.holds10"
    - name: formatValue4
      expression: >-
        type(object.spec.updateStrategy.rollingUpdate.maxSurge) == string ? '"' +
        object.spec.updateStrategy.rollingUpdate.maxSurge + '"' :
        [string(double(object.spec.updateStrategy.rollingUpdate.maxSurge) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]
    - name: value8
      expression: >-
        'spec.updateStrategy.rollingUpdate.maxSurge ' + variables.formatValue4 + ' ' + variables.error5
    - name: denialsAtLine226
      expression: >-
        object.?spec.?updateStrategy.?rollingUpdate.orValue(null) != null ?
        (object.?spec.?updateStrategy.?type.orValue(dyn(null)) != 'OnDelete' ?
        (object.?spec.?updateStrategy.?rollingUpdate.?maxSurge.orValue(null) != null ? (variables.holds11 ? '\n' +
        variables.value8 : '') : '') : '') : ''
    - name: podShareError
      expression: >-
        [object.?spec.?updateStrategy.?rollingUpdate.?maxUnavailable.orValue(null) != null ?
        object.spec.updateStrategy.rollingUpdate.maxUnavailable : 1].map(count, type(count) == string &&
        [[!count.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ? [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]].map(given, given !=
        null ? given : 0)[0]].map(right, right == right && 100 < right)[0] ? 'is more than all the Pods; use at most
        100%' : !(type(count) == string) ? (count < 0 ? dyn('is negative; use 0 or more') : null) :
        (!count.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ? [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) != null ? dyn(null) :
        'is a string but not a percentage; write a bare number, or one such as "25%"')[0]
    - name: holds12
      expression: variables.podShareError == null
    - name: podShareError2
      expression: >-
        [object.?spec.?updateStrategy.?rollingUpdate.?maxSurge.orValue(null) != null ?
        object.spec.updateStrategy.rollingUpdate.maxSurge : 0].map(count, type(count) == string &&
        [[!count.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ? [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]].map(given, given !=
        null ? given : 0)[0]].map(right, right == right && 100 < right)[0] ? 'is more than all the Pods; use at most
        100%' : !(type(count) == string) ? (count < 0 ? dyn('is negative; use 0 or more') : null) :
        (!count.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ? [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) != null ? dyn(null) :
        'is a string but not a percentage; write a bare number, or one such as "25%"')[0]
    - name: holds13
      expression: variables.podShareError2 == null
    - name: isZeroPods3
      expression: >-
        [object.?spec.?updateStrategy.?rollingUpdate.?maxUnavailable.orValue(null) != null ?
        object.spec.updateStrategy.rollingUpdate.maxUnavailable : 1].map(count, (!(type(count) == string) ? count :
        !count.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ? [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) == 0)[0]
    - name: isZeroPods4
      expression: >-
        [object.?spec.?updateStrategy.?rollingUpdate.?maxSurge.orValue(null) != null ?
        object.spec.updateStrategy.rollingUpdate.maxSurge : 0].map(count, (!(type(count) == string) ? count :
        !count.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ? [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[count.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) == 0)[0]
    - name: denialsAtLine18
      expression: >-
        object.?spec.?updateStrategy.?rollingUpdate.orValue(null) != null ?
        (object.?spec.?updateStrategy.?type.orValue(dyn(null)) != 'OnDelete' ? (variables.holds12 ? (variables.holds13 ?
        (variables.isZeroPods3 ? (variables.isZeroPods4 ? '\n' + 'spec.updateStrategy.rollingUpdate has 0 for both
        maxUnavailable and maxSurge, so no Pod could be replaced; raise one' : '') : '') : '') : '') : '') : ''
    - name: holds14
      expression: "!variables.isZeroPods3"
    - name: holds15
      expression: "!variables.isZeroPods4"
    - name: denialsAtLine21
      expression: >-
        object.?spec.?updateStrategy.?rollingUpdate.orValue(null) != null ?
        (object.?spec.?updateStrategy.?type.orValue(dyn(null)) != 'OnDelete' ? (variables.holds12 ? (variables.holds13 ?
        (variables.holds14 ? (variables.holds15 ? '\n' + 'spec.updateStrategy.rollingUpdate.maxSurge can only be used
        with maxUnavailable 0, and the default is 1; set one of them to 0' : '') : '') : '') : '') : '') : ''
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
        !variables.onlyRemovesFinalizers ? (variables.kind == 'apps/Deployment' ? variables.denialsAtLine22 +
        variables.denialsAtLine13 + variables.denialsAtLine23 + variables.denialsAtLine222 + variables.denialsAtLine223
        + variables.denialsAtLine29 : '') + (variables.kind == 'apps/DaemonSet' ? variables.denialsAtLine224 +
        variables.denialsAtLine225 + variables.denialsAtLine226 + variables.denialsAtLine18 + variables.denialsAtLine21
        : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-rollout
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-rollout
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-rollout
  validationActions:
    - Deny
    - Audit
