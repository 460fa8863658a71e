# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-ingress
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      An Ingress has valid hosts, paths, backends and TLS settings, and an IngressClass a valid controller.
    source: policies-src/validation/valid-ingress/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - networking.k8s.io
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - ingresses
          - ingressclasses
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: holds
      expression: "(object.?apiVersion.orValue(null) != null ? object.apiVersion : '').contains('beta')"
    - name: holds2
      expression: "!variables.holds"
    - name: holds3
      expression: >-
        (object.?spec.?defaultBackend.?service.orValue(null) == null) ==
        (object.?spec.?defaultBackend.?resource.orValue(null) == null)
    - name: denialsAtLine9
      expression: >-
        variables.holds2 ? (object.?spec.?defaultBackend.orValue(null) != null ? (variables.holds3 ? '\n' +
        'spec.defaultBackend needs exactly one of service and resource; write it like {service: {name: web, port:
        {number: 80}}}' : '') : '') : ''
    - name: holds4
      expression: "!variables.holds3"
    - name: error
      expression: >-
        object.spec.defaultBackend.resource.apiGroup.size() +
        object.spec.defaultBackend.resource.apiGroup.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        object.spec.defaultBackend.resource.apiGroup.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds5
      expression: variables.error == null
    - name: holds6
      expression: "!variables.holds5"
    - name: value
      expression: >-
        'spec.defaultBackend.resource.apiGroup "' + object.spec.defaultBackend.resource.apiGroup + '" ' + variables.error
    - name: denialsAtLine22
      expression: >-
        variables.holds2 ? (object.?spec.?defaultBackend.orValue(null) != null ? (variables.holds4 ?
        (object.?spec.?defaultBackend.?resource.orValue(null) != null ?
        (object.?spec.?defaultBackend.?resource.?apiGroup.orValue(null) != null ? (variables.holds6 ? '\n' +
        variables.value : '') : '') : '') : '') : '') : ''
    - name: holds7
      expression: >-
        (object.?spec.?defaultBackend.?resource.?kind.orValue(null) != null ? object.spec.defaultBackend.resource.kind :
        '') == ''
    - name: holds8
      expression: "!variables.holds7"
    - name: error2
      expression: >-
        [object.?spec.?defaultBackend.?resource.?kind.orValue(null) != null ? object.spec.defaultBackend.resource.kind :
        ''].map(text, text != '.' && text != '..' && !text.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a
        name without "/" or "%", other than "." and ".."')[0]
    - name: holds9
      expression: variables.error2 == null
    - name: holds10
      expression: "!variables.holds9"
    - name: value2
      expression: >-
        'spec.defaultBackend.resource.kind "' + (object.?spec.?defaultBackend.?resource.?kind.orValue(null) != null ?
        object.spec.defaultBackend.resource.kind : '') + '" ' + variables.error2
    - name: denialsAtLine222
      expression: >-
        variables.holds2 ? (object.?spec.?defaultBackend.orValue(null) != null ? (variables.holds4 ?
        (object.?spec.?defaultBackend.?resource.orValue(null) != null ? (variables.holds8 ? (variables.holds10 ? '\n' +
        variables.value2 : '') : '') : '') : '') : '') : ''
    - name: holds11
      expression: >-
        (object.?spec.?defaultBackend.?resource.?name.orValue(null) != null ? object.spec.defaultBackend.resource.name :
        '') == ''
    - name: holds12
      expression: "!variables.holds11"
    - name: error3
      expression: >-
        [object.?spec.?defaultBackend.?resource.?name.orValue(null) != null ? object.spec.defaultBackend.resource.name :
        ''].map(text, text != '.' && text != '..' && !text.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a
        name without "/" or "%", other than "." and ".."')[0]
    - name: holds13
      expression: variables.error3 == null
    - name: holds14
      expression: "!variables.holds13"
    - name: value3
      expression: >-
        'spec.defaultBackend.resource.name "' + (object.?spec.?defaultBackend.?resource.?name.orValue(null) != null ?
        object.spec.defaultBackend.resource.name : '') + '" ' + variables.error3
    - name: denialsAtLine223
      expression: >-
        variables.holds2 ? (object.?spec.?defaultBackend.orValue(null) != null ? (variables.holds4 ?
        (object.?spec.?defaultBackend.?resource.orValue(null) != null ? (variables.holds12 ? (variables.holds14 ? '\n' +
        variables.value3 : '') : '') : '') : '') : '') : ''
    - name: holds15
      expression: >-
        (object.?spec.?defaultBackend.?service.?name.orValue(null) != null ? object.spec.defaultBackend.service.name :
        '') == ''
    - name: holds16
      expression: "!variables.holds15"
    - name: error4
      expression: >-
        [object.?spec.?defaultBackend.?service.?name.orValue(null) != null ? object.spec.defaultBackend.service.name :
        ''].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') && text.matches('^[a-z]') ? dyn(null) : 'is not a DNS-1035
        label; use 1 to 63 lower-case letters, digits and "-", with a letter first and no "-" last')[0]
    - name: holds17
      expression: variables.error4 == null
    - name: holds18
      expression: "!variables.holds17"
    - name: value4
      expression: >-
        'spec.defaultBackend.service.name "' + (object.?spec.?defaultBackend.?service.?name.orValue(null) != null ?
        object.spec.defaultBackend.service.name : '') + '" ' + variables.error4
    - name: denialsAtLine224
      expression: >-
        variables.holds2 ? (object.?spec.?defaultBackend.orValue(null) != null ? (variables.holds4 ?
        (object.?spec.?defaultBackend.?service.orValue(null) != null ? (variables.holds16 ? (variables.holds18 ? '\n' +
        variables.value4 : '') : '') : '') : '') : '') : ''
    - name: name
      expression: >-
        object.?spec.?defaultBackend.?service.?port.?name.orValue(null) != null ?
        object.spec.defaultBackend.service.port.name : ''
    - name: holds19
      expression: variables.name == ''
    - name: number
      expression: >-
        object.?spec.?defaultBackend.?service.?port.?number.orValue(null) != null ?
        object.spec.defaultBackend.service.port.number : 0
    - name: holds20
      expression: variables.number == 0
    - name: holds21
      expression: variables.holds19 == variables.holds20
    - name: denialsAtLine21
      expression: >-
        variables.holds2 ? (object.?spec.?defaultBackend.orValue(null) != null ? (variables.holds4 ?
        (object.?spec.?defaultBackend.?service.orValue(null) != null ? (variables.holds21 ? '\n' +
        'spec.defaultBackend.service.port needs exactly one of name and number; set one' : '') : '') : '') : '') : ''
    - name: holds22
      expression: "!variables.holds21"
    - name: holds23
      expression: "!variables.holds19"
    - name: holds24
      expression: object.spec.defaultBackend.service.port.name != ''
    - name: holds25
      expression: object.spec.defaultBackend.service.port.name.matches(r'^\d+$')
    - name: value5
      expression: "'is a number; write \"number: ' + object.spec.defaultBackend.service.port.name + '\"'"
    - name: portNameError
      expression: >-
        object.spec.defaultBackend.service.port.name.size() +
        object.spec.defaultBackend.service.port.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 15 &&
        object.spec.defaultBackend.service.port.name.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') &&
        object.spec.defaultBackend.service.port.name.matches('[a-z]') ? dyn(null) : 'is not a port name; use 1 to 15
        lower-case letters, digits and single inner "-", with at least one letter'
    - name: error5
      expression: "variables.holds25 ? variables.value5 : variables.portNameError"
    - name: holds26
      expression: variables.error5 == null
    - name: holds27
      expression: "!variables.holds26"
    - name: value6
      expression: >-
        'spec.defaultBackend.service.port.name "' + object.spec.defaultBackend.service.port.name + '" ' +
        variables.error5
    - name: denialsAtLine225
      expression: >-
        variables.holds2 ? (object.?spec.?defaultBackend.orValue(null) != null ? (variables.holds4 ?
        (object.?spec.?defaultBackend.?service.orValue(null) != null ? (variables.holds22 ? (variables.holds23 ?
        (variables.holds24 ? (variables.holds27 ? '\n' + variables.value6 : '') : '') : '') : '') : '') : '') : '') : ''
    - name: error6
      expression: >-
        1 <= object.spec.defaultBackend.service.port.number && object.spec.defaultBackend.service.port.number <= 65535 ?
        dyn(null) : 'is not a port number; use 1 to 65535'
    - name: holds28
      expression: variables.error6 == null
    - name: holds29
      expression: "!variables.holds28"
    - name: value7
      expression: string(int(object.spec.defaultBackend.service.port.number))
    - name: value8
      expression: "'spec.defaultBackend.service.port.number ' + variables.value7 + ' ' + variables.error6"
    - name: denialsAtLine226
      expression: >-
        variables.holds2 ? (object.?spec.?defaultBackend.orValue(null) != null ? (variables.holds4 ?
        (object.?spec.?defaultBackend.?service.orValue(null) != null ? (variables.holds22 ? (variables.holds19 ?
        (object.?spec.?defaultBackend.?service.?port.?number.orValue(null) != null ? (variables.holds29 ? '\n' +
        variables.value8 : '') : '') : '') : '') : '') : '') : '') : ''
    - name: value9
      expression: "(object.?spec.?rules.orValue(null) != null ? object.spec.rules : []).size()"
    - name: holds30
      expression: variables.value9 == 0
    - name: denialsAtLine15
      expression: >-
        variables.holds2 ? (object.?spec.?defaultBackend.orValue(null) == null ? (variables.holds30 ? '\n' + 'spec has
        neither rules nor a defaultBackend; add one' : '') : '') : ''
    - name: denialsAtLine227
      expression: >-
        variables.holds2 ? [object.?spec.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?host.orValue(dyn(null)) != '' ? (rule.?host.orValue(null) != null ?
        [rule.host.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        rule.host.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        rule.host.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && rule.host.split(':').filter(group, group != '').size() + (rule.host.contains('.') ? 1 : 0) < 8 ? 'is an IP
        address; use a DNS name, or remove it' : !rule.host.contains('*') ? (rule.host.size() +
        rule.host.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        rule.host.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) :
        'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each
        end of every part') : rule.host.size() + rule.host.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        rule.host.startsWith('*.') && [rule.host.replace('*.', '', 1)].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0] <= 253 && rule.host.replace('*.', '',
        1).matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not a
        valid wildcard; write one such as "*.example.com"'].map(error, error != null ? '\n' + ('spec.rules[' +
        string(int(i)) + ']' + '.host "' + rule.host + '" ' + error) : '')[0] : '') : '').join() : ''
    - name: denialsAtLine40
      expression: >-
        variables.holds2 ? [object.?spec.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?http.orValue(null) == null ? null : rule.?http.?paths.orValue(null) != null
        ? rule.http.paths : []].map(given, given != null ? given : [])[0].transformList(i2, item,
        [[item.?path.orValue(null) != null ? item.path : ''].map(path, [item.?pathType.orValue(null) != null ?
        item.pathType : ''].map(theType, !path.startsWith('/') && (theType == 'Exact' || theType == 'Prefix' || path !=
        '') ? 'is not absolute; start it with "/"' : !(theType == 'Exact' || theType == 'Prefix') ||
        !path.matches(r'//|/\.\.?(?:/|$)|%2[Ff]') ? dyn(null) : 'cannot be a path of type ' + theType + '; remove "//",
        "%2F" and the segments "." and ".."')[0])[0]].map(error, error != null ? '\n' + ('spec.rules[' + string(int(i))
        + ']' + '.http.paths[' + string(int(i2)) + ']' + '.path "' + (item.?path.orValue(null) != null ? item.path : '')
        + '" ' + error) : '')[0]).join()).join() : ''
    - name: denialsAtLine92
      expression: >-
        variables.holds2 ? [object.?spec.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?http.orValue(null) == null ? null : rule.?http.?paths.orValue(null) != null
        ? rule.http.paths : []].map(given, given != null ? given : [])[0].transformList(i2, item,
        (item.?backend.?service.orValue(null) == null) == (item.?backend.?resource.orValue(null) == null) ? '\n' +
        ('spec.rules[' + string(int(i)) + ']' + '.http.paths[' + string(int(i2)) + ']' + '.backend' + ' needs exactly
        one of service and resource; write it like {service: {name: web, port: {number: 80}}}') : '').join()).join() :
        ''
    - name: denialsAtLine228
      expression: >-
        variables.holds2 ? [object.?spec.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?http.orValue(null) == null ? null : rule.?http.?paths.orValue(null) != null
        ? rule.http.paths : []].map(given, given != null ? given : [])[0].transformList(i2, item,
        (item.?backend.?service.orValue(null) == null) != (item.?backend.?resource.orValue(null) == null) ?
        (item.?backend.?resource.orValue(null) != null ? (item.?backend.?resource.?apiGroup.orValue(null) != null ?
        [item.backend.resource.apiGroup.size() +
        item.backend.resource.apiGroup.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        item.backend.resource.apiGroup.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('spec.rules[' + string(int(i)) + ']' +
        '.http.paths[' + string(int(i2)) + ']' + '.backend' + '.resource' + '.apiGroup "' +
        item.backend.resource.apiGroup + '" ' + error) : '')[0] : '') : '') : '').join()).join() : ''
    - name: denialsAtLine229
      expression: >-
        variables.holds2 ? [object.?spec.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?http.orValue(null) == null ? null : rule.?http.?paths.orValue(null) != null
        ? rule.http.paths : []].map(given, given != null ? given : [])[0].transformList(i2, item,
        (item.?backend.?service.orValue(null) == null) != (item.?backend.?resource.orValue(null) == null) ?
        (item.?backend.?resource.orValue(null) != null ? ((item.?backend.?resource.?kind.orValue(null) != null ?
        item.backend.resource.kind : '') != '' ? [[item.?backend.?resource.?kind.orValue(null) != null ?
        item.backend.resource.kind : ''].map(text, text != '.' && text != '..' && !text.matches('[%/]') ? dyn(null) :
        'cannot be part of a URL; use a name without "/" or "%", other than "." and ".."')[0]].map(error, error != null
        ? '\n' + ('spec.rules[' + string(int(i)) + ']' + '.http.paths[' + string(int(i2)) + ']' + '.backend' +
        '.resource' + '.kind "' + (item.?backend.?resource.?kind.orValue(null) != null ? item.backend.resource.kind :
        '') + '" ' + error) : '')[0] : '') : '') : '').join()).join() : ''
    - name: denialsAtLine2210
      expression: >-
        variables.holds2 ? [object.?spec.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?http.orValue(null) == null ? null : rule.?http.?paths.orValue(null) != null
        ? rule.http.paths : []].map(given, given != null ? given : [])[0].transformList(i2, item,
        (item.?backend.?service.orValue(null) == null) != (item.?backend.?resource.orValue(null) == null) ?
        (item.?backend.?resource.orValue(null) != null ? ((item.?backend.?resource.?name.orValue(null) != null ?
        item.backend.resource.name : '') != '' ? [[item.?backend.?resource.?name.orValue(null) != null ?
        item.backend.resource.name : ''].map(text, text != '.' && text != '..' && !text.matches('[%/]') ? dyn(null) :
        'cannot be part of a URL; use a name without "/" or "%", other than "." and ".."')[0]].map(error, error != null
        ? '\n' + ('spec.rules[' + string(int(i)) + ']' + '.http.paths[' + string(int(i2)) + ']' + '.backend' +
        '.resource' + '.name "' + (item.?backend.?resource.?name.orValue(null) != null ? item.backend.resource.name :
        '') + '" ' + error) : '')[0] : '') : '') : '').join()).join() : ''
    - name: denialsAtLine2211
      expression: >-
        variables.holds2 ? [object.?spec.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?http.orValue(null) == null ? null : rule.?http.?paths.orValue(null) != null
        ? rule.http.paths : []].map(given, given != null ? given : [])[0].transformList(i2, item,
        (item.?backend.?service.orValue(null) == null) != (item.?backend.?resource.orValue(null) == null) ?
        (item.?backend.?service.orValue(null) != null ? ((item.?backend.?service.?name.orValue(null) != null ?
        item.backend.service.name : '') != '' ? [[item.?backend.?service.?name.orValue(null) != null ?
        item.backend.service.name : ''].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') && text.matches('^[a-z]') ? dyn(null) : 'is not a DNS-1035
        label; use 1 to 63 lower-case letters, digits and "-", with a letter first and no "-" last')[0]].map(error,
        error != null ? '\n' + ('spec.rules[' + string(int(i)) + ']' + '.http.paths[' + string(int(i2)) + ']' +
        '.backend' + '.service' + '.name "' + (item.?backend.?service.?name.orValue(null) != null ?
        item.backend.service.name : '') + '" ' + error) : '')[0] : '') : '') : '').join()).join() : ''
    - name: denialsAtLine212
      expression: >-
        variables.holds2 ? [object.?spec.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?http.orValue(null) == null ? null : rule.?http.?paths.orValue(null) != null
        ? rule.http.paths : []].map(given, given != null ? given : [])[0].transformList(i2, item,
        (item.?backend.?service.orValue(null) == null) != (item.?backend.?resource.orValue(null) == null) ?
        (item.?backend.?service.orValue(null) != null ? (((item.?backend.?service.?port.?name.orValue(null) != null ?
        item.backend.service.port.name : '') == '') == ((item.?backend.?service.?port.?number.orValue(null) != null ?
        item.backend.service.port.number : 0) == 0) ? '\n' + ('spec.rules[' + string(int(i)) + ']' + '.http.paths[' +
        string(int(i2)) + ']' + '.backend' + '.service.port needs exactly one of name and number; set one') : '') : '')
        : '').join()).join() : ''
    - name: denialsAtLine2212
      expression: >-
        variables.holds2 ? [object.?spec.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?http.orValue(null) == null ? null : rule.?http.?paths.orValue(null) != null
        ? rule.http.paths : []].map(given, given != null ? given : [])[0].transformList(i2, item,
        (item.?backend.?service.orValue(null) == null) != (item.?backend.?resource.orValue(null) == null) ?
        (item.?backend.?service.orValue(null) != null ? [(item.?backend.?service.?port.?name.orValue(null) != null ?
        item.backend.service.port.name : '') == ''].map(holds, holds !=
        ((item.?backend.?service.?port.?number.orValue(null) != null ? item.backend.service.port.number : 0) == 0) ?
        (!holds ? (item.backend.service.port.name != '' ? [item.backend.service.port.name.matches(r'^\d+$') ? 'is a
        number; write "number: ' + item.backend.service.port.name + '"' : item.backend.service.port.name.size() +
        item.backend.service.port.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 15 &&
        item.backend.service.port.name.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') &&
        item.backend.service.port.name.matches('[a-z]') ? dyn(null) : 'is not a port name; use 1 to 15 lower-case
        letters, digits and single inner "-", with at least one letter'].map(error, error != null ? '\n' +
        ('spec.rules[' + string(int(i)) + ']' + '.http.paths[' + string(int(i2)) + ']' + '.backend' + '.service.port' +
        '.name "' + item.backend.service.port.name + '" ' + error) : '')[0] : '') : '') : '')[0] : '') :
        '').join()).join() : ''
    - name: denialsAtLine2213
      expression: >-
        variables.holds2 ? [object.?spec.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?http.orValue(null) == null ? null : rule.?http.?paths.orValue(null) != null
        ? rule.http.paths : []].map(given, given != null ? given : [])[0].transformList(i2, item,
        (item.?backend.?service.orValue(null) == null) != (item.?backend.?resource.orValue(null) == null) ?
        (item.?backend.?service.orValue(null) != null ? [(item.?backend.?service.?port.?name.orValue(null) != null ?
        item.backend.service.port.name : '') == ''].map(holds, holds !=
        ((item.?backend.?service.?port.?number.orValue(null) != null ? item.backend.service.port.number : 0) == 0) ?
        (holds ? (item.?backend.?service.?port.?number.orValue(null) != null ? [1 <= item.backend.service.port.number &&
        item.backend.service.port.number <= 65535 ? dyn(null) : 'is not a port number; use 1 to 65535'].map(error, error
        != null ? '\n' + ('spec.rules[' + string(int(i)) + ']' + '.http.paths[' + string(int(i2)) + ']' + '.backend' +
        '.service.port' + '.number ' + string(int(item.backend.service.port.number)) + ' ' + error) : '')[0] : '') : '')
        : '')[0] : '') : '').join()).join() : ''
    - name: denialsAtLine51
      expression: >-
        variables.holds2 ? [object.?spec.?tls.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, [item.?hosts.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, host, [[host != null ? host : ''].map(host2, !host2.contains('*') ? (host2.size() +
        host2.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        host2.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is
        not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part') : host2.size() + host2.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 && host2.startsWith('*.')
        && [host2.replace('*.', '', 1)].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0] <=
        253 && host2.replace('*.', '',
        1).matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not a
        valid wildcard; write one such as "*.example.com"')[0]].map(error, error != null ? '\n' + ('spec.tls[' +
        string(int(i)) + '].hosts' + '[' + string(int(i2)) + '] "' + (host != null ? host : '') + '" ' + error) :
        '')[0]).join()).join() : ''
    - name: denialsAtLine2214
      expression: >-
        variables.holds2 ? [object.?spec.?tls.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, oldObject == null || oldObject.?spec.orValue(null) == null ||
        oldObject.?spec.?tls.orValue(null) == null || ![oldObject.?spec.?tls.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].exists(item2, item2.?secretName.orValue(dyn(null)) == item.?secretName.orValue(dyn(null)))
        ? (item.?secretName.orValue(dyn(null)) != '' ? (item.?secretName.orValue(null) != null ? [item.secretName.size()
        + item.secretName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        item.secretName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ?
        dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('spec.tls[' + string(int(i)) + ']' +
        '.secretName "' + item.secretName + '" ' + error) : '')[0] : '') : '') : '').join() : ''
    - name: annotated
      expression: >-
        oldObject != null ? null :
        object.?metadata.?annotations.orValue(dyn(null))[?'kubernetes.io/ingress.class'].orValue(dyn(null))
    - name: holds31
      expression: variables.annotated == null
    - name: holds32
      expression: "!variables.holds31"
    - name: holds33
      expression: variables.annotated == object.spec.ingressClassName
    - name: holds34
      expression: "!variables.holds33"
    - name: holds35
      expression: variables.holds32 && variables.holds34
    - name: value10
      expression: >-
        'differs from the annotation kubernetes.io/ingress.class, which is "' + variables.annotated + '"; remove the
        annotation'
    - name: dnsSubdomainError
      expression: >-
        object.spec.ingressClassName.size() + object.spec.ingressClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        253 &&
        object.spec.ingressClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: error7
      expression: "variables.holds35 ? variables.value10 : variables.dnsSubdomainError"
    - name: holds36
      expression: variables.error7 == null
    - name: holds37
      expression: "!variables.holds36"
    - name: value11
      expression: "'spec.ingressClassName \"' + object.spec.ingressClassName + '\" ' + variables.error7"
    - name: denialsAtLine2215
      expression: >-
        variables.holds2 ? (object.?spec.?ingressClassName.orValue(null) != null ? (variables.holds37 ? '\n' +
        variables.value11 : '') : '') : ''
    - name: denialsAtLine10
      expression: >-
        variables.holds2 ? ((object.?spec.?controller.orValue(null) != null ? object.spec.controller : '') == '' ? '\n'
        + 'spec.controller is missing; name one, such as "k8s.io/ingress-nginx"' : '') : ''
    - name: error8
      expression: >-
        object.spec.controller.matches('^[^/]+/[!$-;=A-Z_a-z~]+$') && [object.spec.controller.split('/')[0]].map(text,
        text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$'))[0] &&
        object.spec.controller.size() + object.spec.controller.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 250 ?
        dyn(null) : 'is not a controller\'s name; write a domain and a path, such as "example.com/controller", in at
        most ' + string(250) + ' characters'
    - name: holds38
      expression: variables.error8 == null
    - name: holds39
      expression: "!variables.holds38"
    - name: value12
      expression: "'spec.controller \"' + object.spec.controller + '\" ' + variables.error8"
    - name: denialsAtLine2216
      expression: >-
        variables.holds2 ? (object.?spec.?controller.orValue(dyn(null)) != '' ? (object.?spec.?controller.orValue(null)
        != null ? (variables.holds39 ? '\n' + variables.value12 : '') : '') : '') : ''
    - name: error9
      expression: >-
        object.spec.parameters.apiGroup.size() +
        object.spec.parameters.apiGroup.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        object.spec.parameters.apiGroup.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds40
      expression: variables.error9 == null
    - name: holds41
      expression: "!variables.holds40"
    - name: value13
      expression: "'spec.parameters.apiGroup \"' + object.spec.parameters.apiGroup + '\" ' + variables.error9"
    - name: denialsAtLine2217
      expression: >-
        variables.holds2 ? (object.?spec.?parameters.orValue(null) != null ?
        (object.?spec.?parameters.?apiGroup.orValue(null) != null ? (variables.holds41 ? '\n' + variables.value13 : '')
        : '') : '') : ''
    - name: holds42
      expression: >-
        (object.?spec.?parameters.?kind.orValue(null) != null ? object.spec.parameters.kind : '') == ''
    - name: holds43
      expression: "!variables.holds42"
    - name: error10
      expression: >-
        [object.?spec.?parameters.?kind.orValue(null) != null ? object.spec.parameters.kind : ''].map(text, text != '.'
        && text != '..' && !text.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a name without "/" or "%",
        other than "." and ".."')[0]
    - name: holds44
      expression: variables.error10 == null
    - name: holds45
      expression: "!variables.holds44"
    - name: value14
      expression: >-
        'spec.parameters.kind "' + (object.?spec.?parameters.?kind.orValue(null) != null ? object.spec.parameters.kind :
        '') + '" ' + variables.error10
    - name: denialsAtLine2218
      expression: >-
        variables.holds2 ? (object.?spec.?parameters.orValue(null) != null ? (variables.holds43 ? (variables.holds45 ?
        '\n' + variables.value14 : '') : '') : '') : ''
    - name: holds46
      expression: >-
        (object.?spec.?parameters.?name.orValue(null) != null ? object.spec.parameters.name : '') == ''
    - name: holds47
      expression: "!variables.holds46"
    - name: error11
      expression: >-
        [object.?spec.?parameters.?name.orValue(null) != null ? object.spec.parameters.name : ''].map(text, text != '.'
        && text != '..' && !text.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a name without "/" or "%",
        other than "." and ".."')[0]
    - name: holds48
      expression: variables.error11 == null
    - name: holds49
      expression: "!variables.holds48"
    - name: value15
      expression: >-
        'spec.parameters.name "' + (object.?spec.?parameters.?name.orValue(null) != null ? object.spec.parameters.name :
        '') + '" ' + variables.error11
    - name: denialsAtLine2219
      expression: >-
        variables.holds2 ? (object.?spec.?parameters.orValue(null) != null ? (variables.holds47 ? (variables.holds49 ?
        '\n' + variables.value15 : '') : '') : '') : ''
    - name: choices
      expression: "['Cluster', 'Namespace']"
    - name: holds50
      expression: object.spec.parameters.scope in variables.choices
    - name: error12
      expression: "variables.holds50 ? dyn(null) : 'is not supported; use one of Cluster, Namespace'"
    - name: holds51
      expression: variables.error12 == null
    - name: holds52
      expression: "!variables.holds51"
    - name: value16
      expression: "'spec.parameters.scope \"' + object.spec.parameters.scope + '\" ' + variables.error12"
    - name: denialsAtLine2220
      expression: >-
        variables.holds2 ? (object.?spec.?parameters.orValue(null) != null ?
        (object.?spec.?parameters.?scope.orValue(null) != null ? (variables.holds52 ? '\n' + variables.value16 : '') :
        '') : '') : ''
    - name: denialsAtLine19
      expression: >-
        variables.holds2 ? (object.?spec.?parameters.orValue(null) != null ?
        (object.?spec.?parameters.?scope.orValue(dyn(null)) == 'Namespace' ?
        (object.?spec.?parameters.?namespace.orValue(null) == null ? '\n' + 'spec.parameters.namespace is missing; set
        it, or set scope to Cluster' : '') : '') : '') : ''
    - name: holds53
      expression: >-
        (object.?spec.?parameters.?scope.orValue(null) != null ? object.spec.parameters.scope : 'Cluster') == 'Cluster'
    - name: dnsLabelError
      expression: >-
        object.spec.parameters.namespace.size() +
        object.spec.parameters.namespace.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        object.spec.parameters.namespace.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS
        label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end'
    - name: error13
      expression: >-
        variables.holds53 ? 'cannot be set when the scope is Cluster; remove it, or set scope to Namespace' :
        variables.dnsLabelError
    - name: holds54
      expression: variables.error13 == null
    - name: holds55
      expression: "!variables.holds54"
    - name: value17
      expression: >-
        'spec.parameters.namespace "' + object.spec.parameters.namespace + '" ' + variables.error13
    - name: denialsAtLine2221
      expression: >-
        variables.holds2 ? (object.?spec.?parameters.orValue(null) != null ?
        (object.?spec.?parameters.?namespace.orValue(null) != null ? (variables.holds55 ? '\n' + variables.value17 : '')
        : '') : '') : ''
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
        !variables.onlyRemovesFinalizers ? (variables.kind == 'networking.k8s.io/Ingress' ? [variables.denialsAtLine9,
        variables.denialsAtLine22, variables.denialsAtLine222, variables.denialsAtLine223, variables.denialsAtLine224,
        variables.denialsAtLine21, variables.denialsAtLine225, variables.denialsAtLine226, variables.denialsAtLine15,
        variables.denialsAtLine227, variables.denialsAtLine40, variables.denialsAtLine92, variables.denialsAtLine228,
        variables.denialsAtLine229, variables.denialsAtLine2210, variables.denialsAtLine2211,
        variables.denialsAtLine212, variables.denialsAtLine2212, variables.denialsAtLine2213, variables.denialsAtLine51,
        variables.denialsAtLine2214, variables.denialsAtLine2215].join() : '') + (variables.kind ==
        'networking.k8s.io/IngressClass' ? variables.denialsAtLine10 + variables.denialsAtLine2216 +
        variables.denialsAtLine2217 + variables.denialsAtLine2218 + variables.denialsAtLine2219 +
        variables.denialsAtLine2220 + variables.denialsAtLine19 + variables.denialsAtLine2221 : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-ingress
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-ingress
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-ingress
  validationActions:
    - Deny
    - Audit
