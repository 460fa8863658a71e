# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-service
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A Service has valid ports, addresses and selector, and only the fields that go with its type.
    source: policies-src/validation/valid-service/policy.ts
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
          - services
  variables:
    - name: serviceType
      expression: >-
        (object.?spec.?type.orValue(null) != null ? object.spec.type : '') == '' ? 'ClusterIP' :
        object.?spec.?type.orValue(null) != null ? object.spec.type : ''
    - name: holds
      expression: variables.serviceType == 'ExternalName'
    - name: denialsAtLine38
      expression: >-
        variables.holds ? ((object.?spec.?externalName.orValue(null) != null ? object.spec.externalName : '') == '' ?
        '\n' + 'spec.externalName is missing; name the host that the Service stands for' : '') : ''
    - name: items
      expression: >-
        [object.spec.externalName.findAll(r'\.$', 1)].map(matches, object.spec.externalName.findAll(r'(?s:.*?)(?:\.$)',
        1).transformList(index, piece, [piece, piece.substring(0, piece.size() - matches[index].size()),
        matches[index]]))[0]
    - name: items2
      expression: variables.items.map(piece, piece[1])
    - name: value
      expression: variables.items2.join('')
    - name: items3
      expression: variables.items.map(piece, piece[0])
    - name: value2
      expression: variables.items3.join('')
    - name: value3
      expression: variables.value2.size() + variables.value2.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: value4
      expression: >-
        [[object.spec.externalName.matches(r'[\x{10000}-\x{10FFFF}]') ? object.spec.externalName.split('').map(part,
        part < '\U00010000' ? part : part + '\ufffd').join() : object.spec.externalName].map(units,
        units.substring(variables.value3 < 0 ? (units.size() + variables.value3 < 0 ? 0 : units.size() +
        variables.value3) : units.size() < variables.value3 ? units.size() : variables.value3))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]
    - name: value5
      expression: variables.value + variables.value4
    - name: error
      expression: >-
        variables.value5.size() + variables.value5.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        variables.value5.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ?
        dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds2
      expression: variables.error == null
    - name: holds3
      expression: "!variables.holds2"
    - name: value6
      expression: "'spec.externalName \"' + object.spec.externalName + '\" ' + variables.error"
    - name: denialsAtLine22
      expression: >-
        variables.holds ? (object.?spec.?externalName.orValue(dyn(null)) != '' ?
        (object.?spec.?externalName.orValue(null) != null ? (variables.holds3 ? '\n' + variables.value6 : '') : '') :
        '') : ''
    - name: holds4
      expression: "!variables.holds"
    - name: value7
      expression: "(object.?spec.?ports.orValue(null) != null ? object.spec.ports : []).size()"
    - name: holds5
      expression: variables.value7 == 0
    - name: denialsAtLine41
      expression: >-
        variables.holds4 ? (variables.holds5 ? (object.?spec.?clusterIP.orValue(dyn(null)) != 'None' ? '\n' +
        'spec.ports is missing or empty; list a port, or set clusterIP to None for a headless Service' : '') : '') : ''
    - name: holds6
      expression: 1 < variables.value7
    - name: denialsAtLine24
      expression: >-
        [object.?spec.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        (port.?name.orValue(null) != null ? port.name : '') == '' ? (variables.holds6 ? '\n' + ('spec.ports[' +
        string(int(i)) + '] has no name; name every port when there are several') : '') : '').join()
    - name: names
      expression: >-
        [object.?spec.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(port2,
        port2.?name.orValue(null) != null ? port2.name : '')
    - name: denialsAtLine222
      expression: >-
        [object.?spec.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        port.?name.orValue(dyn(null)) != '' ? (port.?name.orValue(null) != null ?
        [[dyn(variables.names.transformList(i2, name, name ==
        [dyn(variables.names)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? 'is the name of an earlier port;
        give each its own' : port.name.size() + port.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        port.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63
        lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ? '\n' +
        ('spec.ports[' + string(int(i)) + ']' + '.name "' + port.name + '" ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine223
      expression: >-
        [object.?spec.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        port.?appProtocol.orValue(null) != null ?
        [port.appProtocol.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !port.appProtocol.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters,
        digits, "-", "_" and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(error, error != null ? '\n' + ('spec.ports[' + string(int(i)) + ']' + '.appProtocol "' +
        port.appProtocol + '" ' + error) : '')[0] : '').join()
    - name: sockets
      expression: >-
        [object.?spec.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(port2,
        [port2.?port.orValue(null) != null ? port2.port : 0].map(port3,
        [port2.?protocol.orValue(dyn(null))].map(protocol, string(int(port3)) + '/' + ((protocol != null ? protocol :
        '') == '' ? 'TCP' : protocol != null ? protocol : ''))[0])[0])
    - name: denialsAtLine224
      expression: >-
        [object.?spec.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        (port.?port.orValue(null) != null ? port.port : 0) != 0 ? [[[port.?port.orValue(null) != null ? port.port :
        0].map(port2, 1 <= port2 && port2 <= 65535 ? dyn(null) : 'is not a port number; use 1 to 65535')[0]].map(given,
        given != null ? given : [dyn(variables.sockets.transformList(i2, socket, socket ==
        [dyn(variables.sockets)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? dyn('is taken by an earlier port
        with the same protocol; change or remove one') : null)[0]].map(error, error != null ? '\n' + ('spec.ports[' +
        string(int(i)) + ']' + '.port ' + string(int(port.?port.orValue(null) != null ? port.port : 0)) + ' ' + error) :
        '')[0] : '').join()
    - name: denialsAtLine225
      expression: >-
        [object.?spec.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        port.?targetPort.orValue(null) != null ? (port.targetPort != 0 ? (port.targetPort != '' ? (port.targetPort !=
        (port.?port.orValue(null) != null ? port.port : 0) ? [!(type(port.targetPort) == string) ? (1 <= port.targetPort
        && port.targetPort <= 65535 ? dyn(null) : 'is not a port number; use 1 to 65535') :
        port.targetPort.matches(r'^\d+$') ? 'is a string, so it is read as a port\'s name; remove the quotes' :
        port.targetPort.size() + port.targetPort.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 15 &&
        port.targetPort.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') && port.targetPort.matches('[a-z]') ? dyn(null) : 'is not
        a port name; use 1 to 15 lower-case letters, digits and single inner "-", with at least one letter'].map(error,
        error != null ? '\n' + ('spec.ports[' + string(int(i)) + ']' + '.targetPort ' + (type(port.targetPort) == string
        ? '"' + port.targetPort + '"' : [string(double(port.targetPort) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]) + ' ' + error) : '')[0] : '') : '') : '') : '').join()
    - name: holds7
      expression: variables.serviceType == 'ClusterIP'
    - name: nodeSockets
      expression: >-
        [object.?spec.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(port2,
        [port2.?nodePort.orValue(null) != null ? port2.nodePort : 0].map(port3,
        [port2.?protocol.orValue(dyn(null))].map(protocol, string(int(port3)) + '/' + ((protocol != null ? protocol :
        '') == '' ? 'TCP' : protocol != null ? protocol : ''))[0])[0])
    - name: denialsAtLine226
      expression: >-
        [object.?spec.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        port.?nodePort.orValue(dyn(null)) != 0 ? (port.?nodePort.orValue(null) != null ? [variables.holds7 ? 'cannot be
        set in a ClusterIP Service; remove it, or set spec.type to NodePort' :
        [dyn(variables.nodeSockets.transformList(i2, Socket, Socket ==
        [dyn(variables.nodeSockets)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? dyn('is taken by an earlier port
        with the same protocol; change or remove one') : null].map(error, error != null ? '\n' + ('spec.ports[' +
        string(int(i)) + ']' + '.nodePort ' + string(int(port.nodePort)) + ' ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine58
      expression: >-
        [object.?spec.?selector.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key, key))[0].map(key,
        [[object.?spec.?selector.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, error
        != null ? '\n' + ('spec.selector ' + error) : '')[0]).join()
    - name: holds8
      expression: object.spec.sessionAffinityConfig.clientIP.timeoutSeconds < 1
    - name: holds9
      expression: 86400 < object.spec.sessionAffinityConfig.clientIP.timeoutSeconds
    - name: holds10
      expression: variables.holds8 || variables.holds9
    - name: error2
      expression: "variables.holds10 ? dyn('is out of range; use 1 to 86400') : null"
    - name: holds11
      expression: variables.error2 == null
    - name: holds12
      expression: "!variables.holds11"
    - name: value8
      expression: >-
        'spec.sessionAffinityConfig.clientIP.timeoutSeconds ' +
        string(int(object.spec.sessionAffinityConfig.clientIP.timeoutSeconds)) + ' ' + variables.error2
    - name: denialsAtLine227
      expression: >-
        object.?spec.?sessionAffinity.orValue(dyn(null)) == 'ClientIP' ?
        (object.?spec.?sessionAffinityConfig.?clientIP.?timeoutSeconds.orValue(null) != null ? (variables.holds12 ? '\n'
        + variables.value8 : '') : '') : ''
    - name: choices
      expression: "['PreferClose', 'PreferSameZone', 'PreferSameNode']"
    - name: holds13
      expression: object.spec.trafficDistribution in variables.choices
    - name: error3
      expression: >-
        variables.holds13 ? dyn(null) : 'is not supported; use one of PreferClose, PreferSameZone, PreferSameNode'
    - name: holds14
      expression: variables.error3 == null
    - name: holds15
      expression: "!variables.holds14"
    - name: value9
      expression: "'spec.trafficDistribution \"' + object.spec.trafficDistribution + '\" ' + variables.error3"
    - name: denialsAtLine228
      expression: >-
        object.?spec.?trafficDistribution.orValue(null) != null ? (variables.holds15 ? '\n' + variables.value9 : '') : ''
    - name: holds16
      expression: >-
        object.?metadata.?annotations.orValue(dyn(null))[?'service.kubernetes.io/topology-mode'].orValue(null) == null
    - name: holds17
      expression: "!variables.holds16"
    - name: holds18
      expression: >-
        object.?metadata.?annotations.orValue(dyn(null))[?'service.kubernetes.io/topology-aware-hints'].orValue(null) ==
        null
    - name: holds19
      expression: "!variables.holds18"
    - name: holds20
      expression: >-
        object.?metadata.?annotations.orValue(dyn(null))[?'service.kubernetes.io/topology-mode'].orValue(dyn(null)) ==
        object.?metadata.?annotations.orValue(dyn(null))[?'service.kubernetes.io/topology-aware-hints'].orValue(dyn(null))
    - name: holds21
      expression: "!variables.holds20"
    - name: denialsAtLine68
      expression: >-
        variables.holds17 ? (variables.holds19 ? (variables.holds21 ? '\n' + 'the annotations
        service.kubernetes.io/topology-mode and service.kubernetes.io/topology-aware-hints disagree; remove the second'
        : '') : '') : ''
    - name: holds22
      expression: "(object.?spec.?clusterIP.orValue(null) != null ? object.spec.clusterIP : '') != ''"
    - name: value10
      expression: "(object.?spec.?clusterIPs.orValue(null) != null ? object.spec.clusterIPs : []).size()"
    - name: holds23
      expression: 0 < variables.value10
    - name: items4
      expression: "variables.holds23 ? dyn(['clusterIPs']) : []"
    - name: items5
      expression: "variables.holds22 ? ['clusterIP'] : variables.items4"
    - name: value11
      expression: "(object.?spec.?ipFamilies.orValue(null) != null ? object.spec.ipFamilies : []).size()"
    - name: holds24
      expression: 0 < variables.value11
    - name: items6
      expression: "variables.holds24 ? dyn(['ipFamilies']) : []"
    - name: items7
      expression: "object.?spec.?ipFamilyPolicy.orValue(null) != null ? dyn(['ipFamilyPolicy']) : []"
    - name: keys
      expression: variables.items5 + variables.items6 + variables.items7
    - name: denialsAtLine17
      expression: >-
        variables.holds ? variables.keys.map(key, '\n' + ('spec.' + key + ' cannot be set in an ExternalName Service,
        which has no address; remove it')).join() : ''
    - name: holds25
      expression: variables.serviceType == 'NodePort'
    - name: holds26
      expression: variables.serviceType == 'LoadBalancer'
    - name: holds27
      expression: variables.holds25 || variables.holds26
    - name: value12
      expression: >-
        'spec.clusterIP cannot be None in a ' + variables.serviceType + ' Service; remove it, or set spec.type to
        ClusterIP'
    - name: denialsAtLine229
      expression: >-
        variables.holds4 ? (object.?spec.?clusterIP.orValue(dyn(null)) == 'None' ? (variables.holds27 ? '\n' +
        variables.value12 : '') : '') : ''
    - name: holds28
      expression: >-
        (object.?spec.?clusterIP.orValue(null) != null ? object.spec.clusterIP : '') == '' ||
        object.?spec.?clusterIP.orValue(dyn(null)) == 'None'
    - name: ipError
      expression: >-
        [object.?spec.?clusterIP.orValue(null) != null ? object.spec.clusterIP : ''].map(text,
        text.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$') ||
        text.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        text.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && text.split(':').filter(group, group != '').size() + (text.contains('.') ? 1 : 0) < 8 ? dyn(null) : 'is not an
        IP address; write one such as 10.1.2.3 or 2001:db8::1')[0]
    - name: error4
      expression: "variables.holds28 ? null : variables.ipError"
    - name: holds29
      expression: variables.error4 == null
    - name: holds30
      expression: "!variables.holds29"
    - name: value13
      expression: >-
        'spec.clusterIP "' + (object.?spec.?clusterIP.orValue(null) != null ? object.spec.clusterIP : '') + '" ' +
        variables.error4 + ', or None for a headless Service'
    - name: denialsAtLine30
      expression: "variables.holds4 ? (variables.holds30 ? '\\n' + variables.value13 : '') : ''"
    - name: clusterIPs
      expression: "object.?spec.?clusterIPs.orValue(null) != null ? object.spec.clusterIPs : []"
    - name: first
      expression: variables.clusterIPs[?0].orValue(dyn(null))
    - name: holds31
      expression: variables.first == null
    - name: holds32
      expression: "!variables.holds31"
    - name: holds33
      expression: >-
        variables.first == (object.?spec.?clusterIP.orValue(null) != null ? object.spec.clusterIP : '')
    - name: holds34
      expression: "!variables.holds33"
    - name: holds35
      expression: >-
        (object.?spec.?clusterIP.orValue(null) != null ? object.spec.clusterIP : '') == '' || variables.holds34
    - name: value14
      expression: >-
        'spec.clusterIPs starts with "' + variables.first + '", which is not spec.clusterIP; make them the same, or
        remove both'
    - name: denialsAtLine34
      expression: >-
        variables.holds4 ? (variables.holds32 ? (variables.holds35 ? '\n' + variables.value14 : '') : '') : ''
    - name: holds36
      expression: 1 < variables.value10
    - name: holds37
      expression: variables.value10 == 2
    - name: holds38
      expression: >-
        [object.?spec.?clusterIPs.orValue(dyn(null))].map(given, given != null ? given : [])[0].exists(text, ![text !=
        null ? text : ''].map(text2,
        text2.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$') ||
        text2.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        text2.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && text2.split(':').filter(group, group != '').size() + (text2.contains('.') ? 1 : 0) < 8)[0])
    - name: holds39
      expression: "!variables.holds38"
    - name: first2
      expression: "variables.first != null ? variables.first : ''"
    - name: NIBBLES
      expression: >-
        ['0000', '0001', '0010', '0011', '0100', '0101', '0110', '0111', '1000', '1001', '1010', '1011', '1100', '1101',
        '1110', '1111']
    - name: ipFamily
      expression: >-
        variables.first2.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ? 'IPv4' :
        !(variables.first2.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        variables.first2.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        variables.first2.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && variables.first2.split(':').filter(group, group != '').size() + (variables.first2.contains('.') ? 1 : 0) < 8)
        ? dyn(null) : [variables.first2.split('::').map(half, half.split(':').map(group, group == '' ? '' :
        (group.contains('.') ? dyn([group.split('.').map(octet, [[[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] /
        16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0],
        [[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') :
        double(leading))[0])[0])[0]].map(dividend, dividend == dividend && dividend <= 9007199254740991.0 && dividend >=
        -9007199254740991.0 && double(int(dividend)) == dividend && 16.0 == 16.0 && 16.0 <= 9007199254740991.0 && 16.0
        >= -9007199254740991.0 && double(int(16.0)) == 16.0 && 16.0 != 0.0 ? double(int(dividend) % int(16.0)) :
        [[dividend / 16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        double(int(exact)) : exact)[0]].map(times, times == 0.0 ? dividend : dividend - 16.0 * times)[0])[0]].map(item,
        item))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier, items2, earlier <
        part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item, {start + index:
        dyn(item)})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0]) :
        [[[[4 - (group.size() + group.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length
        / '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + group].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(units.size() + -4 < 0 ? 0 : units.size() +
        -4))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0].split('').map(digit, [digit.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        unsigned.matches('^0[xX]') ? [unsigned.substring(2).find('^[0-9a-fA-F]*')].map(leading, leading == '' ?
        double('NaN') : double('0x' + leading + 'p0'))[0] : [unsigned.find('^[0-9a-fA-F]*')].map(leading, leading == ''
        ? double('NaN') : double('0x' + leading + 'p0'))[0])[0])[0])).map(nibble, [(double(nibble) == double(nibble)) ?
        dyn(variables.NIBBLES)[?int(nibble)].orValue(dyn(null)) : null].map(given, given != null ? given :
        '')[0]).join('')).join(''))].map(items, [[dyn(items)[?0].orValue(dyn(null))].map(given, given != null ? given :
        '')[0]].map(value, variables.first2.contains(':') ? [[dyn(items)[?1].orValue(dyn(null))].map(given, given !=
        null ? given : '')[0]].map(value2, value + [128 - (value.size() +
        value.findAll(r'[\x{10000}-\x{10FFFF}]').size()) - (value2.size() +
        value2.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length / '0'.size() +
        1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + value2)[0] :
        value)[0])[0].startsWith('000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111')
        ? 'IPv4' : 'IPv6'
    - name: second
      expression: variables.clusterIPs[?1].orValue(dyn(null))
    - name: second2
      expression: "variables.second != null ? variables.second : ''"
    - name: ipFamily2
      expression: >-
        variables.second2.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ? 'IPv4' :
        !(variables.second2.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        variables.second2.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        variables.second2.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && variables.second2.split(':').filter(group, group != '').size() + (variables.second2.contains('.') ? 1 : 0) <
        8) ? dyn(null) : [variables.second2.split('::').map(half, half.split(':').map(group, group == '' ? '' :
        (group.contains('.') ? dyn([group.split('.').map(octet, [[[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] /
        16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0],
        [[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') :
        double(leading))[0])[0])[0]].map(dividend, dividend == dividend && dividend <= 9007199254740991.0 && dividend >=
        -9007199254740991.0 && double(int(dividend)) == dividend && 16.0 == 16.0 && 16.0 <= 9007199254740991.0 && 16.0
        >= -9007199254740991.0 && double(int(16.0)) == 16.0 && 16.0 != 0.0 ? double(int(dividend) % int(16.0)) :
        [[dividend / 16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        double(int(exact)) : exact)[0]].map(times, times == 0.0 ? dividend : dividend - 16.0 * times)[0])[0]].map(item,
        item))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier, items2, earlier <
        part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item, {start + index:
        dyn(item)})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0]) :
        [[[[4 - (group.size() + group.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length
        / '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + group].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(units.size() + -4 < 0 ? 0 : units.size() +
        -4))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0].split('').map(digit, [digit.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        unsigned.matches('^0[xX]') ? [unsigned.substring(2).find('^[0-9a-fA-F]*')].map(leading, leading == '' ?
        double('NaN') : double('0x' + leading + 'p0'))[0] : [unsigned.find('^[0-9a-fA-F]*')].map(leading, leading == ''
        ? double('NaN') : double('0x' + leading + 'p0'))[0])[0])[0])).map(nibble, [(double(nibble) == double(nibble)) ?
        dyn(variables.NIBBLES)[?int(nibble)].orValue(dyn(null)) : null].map(given, given != null ? given :
        '')[0]).join('')).join(''))].map(items, [[dyn(items)[?0].orValue(dyn(null))].map(given, given != null ? given :
        '')[0]].map(value, variables.second2.contains(':') ? [[dyn(items)[?1].orValue(dyn(null))].map(given, given !=
        null ? given : '')[0]].map(value2, value + [128 - (value.size() +
        value.findAll(r'[\x{10000}-\x{10FFFF}]').size()) - (value2.size() +
        value2.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length / '0'.size() +
        1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + value2)[0] :
        value)[0])[0].startsWith('000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111')
        ? 'IPv4' : 'IPv6'
    - name: holds40
      expression: variables.ipFamily == variables.ipFamily2
    - name: holds41
      expression: "!variables.holds40"
    - name: isPair
      expression: variables.holds37 && variables.holds39 && variables.holds41
    - name: holds42
      expression: "!variables.isPair"
    - name: denialsAtLine42
      expression: >-
        variables.holds4 ? (variables.holds36 ? (variables.holds42 ? '\n' + 'spec.clusterIPs has several items, but is
        not one IPv4 and one IPv6 address; keep one of each at most' : '') : '') : ''
    - name: ipFamilies
      expression: "object.?spec.?ipFamilies.orValue(null) != null ? object.spec.ipFamilies : []"
    - name: denialsAtLine53
      expression: >-
        variables.holds4 ? [object.?spec.?ipFamilies.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Family, [dyn([object.?spec.?ipFamilies.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, Family2, (Family2 != null ? Family2 : '') ==
        [variables.ipFamilies[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('spec.ipFamilies[' +
        string(int(i)) + '] "' + (Family != null ? Family : '') + '" is repeated; list IPv4 and IPv6 at most once each')
        : '').join() : ''
    - name: addresses
      expression: >-
        variables.holds23 ? variables.clusterIPs : [object.?spec.?clusterIP.orValue(null) != null ?
        object.spec.clusterIP : '']
    - name: denialsAtLine55
      expression: >-
        variables.holds4 ? [object.?spec.?ipFamilies.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Family, !([dyn([object.?spec.?ipFamilies.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, Family2, (Family2 != null ? Family2 : '') ==
        [variables.ipFamilies[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i) ?
        [[variables.addresses[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0]].map(value,
        value.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$') ||
        value.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        value.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && value.split(':').filter(group, group != '').size() + (value.contains('.') ? 1 : 0) < 8 ? ((Family != null ?
        Family : '') ==
        ((value.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$') ?
        'IPv4' :
        !(value.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$') ||
        value.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        value.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && value.split(':').filter(group, group != '').size() + (value.contains('.') ? 1 : 0) < 8) ? dyn(null) :
        [value.split('::').map(half, half.split(':').map(group, group == '' ? '' : (group.contains('.') ?
        dyn([group.split('.').map(octet, [[[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] /
        16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0],
        [[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') :
        double(leading))[0])[0])[0]].map(dividend, dividend == dividend && dividend <= 9007199254740991.0 && dividend >=
        -9007199254740991.0 && double(int(dividend)) == dividend && 16.0 == 16.0 && 16.0 <= 9007199254740991.0 && 16.0
        >= -9007199254740991.0 && double(int(16.0)) == 16.0 && 16.0 != 0.0 ? double(int(dividend) % int(16.0)) :
        [[dividend / 16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        double(int(exact)) : exact)[0]].map(times, times == 0.0 ? dividend : dividend - 16.0 * times)[0])[0]].map(item,
        item))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier, items2, earlier <
        part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item, {start + index:
        dyn(item)})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0]) :
        [[[[4 - (group.size() + group.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length
        / '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + group].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(units.size() + -4 < 0 ? 0 : units.size() +
        -4))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0].split('').map(digit, [digit.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        unsigned.matches('^0[xX]') ? [unsigned.substring(2).find('^[0-9a-fA-F]*')].map(leading, leading == '' ?
        double('NaN') : double('0x' + leading + 'p0'))[0] : [unsigned.find('^[0-9a-fA-F]*')].map(leading, leading == ''
        ? double('NaN') : double('0x' + leading + 'p0'))[0])[0])[0])).map(nibble, [(double(nibble) == double(nibble)) ?
        dyn(variables.NIBBLES)[?int(nibble)].orValue(dyn(null)) : null].map(given, given != null ? given :
        '')[0]).join('')).join(''))].map(items, [[dyn(items)[?0].orValue(dyn(null))].map(given, given != null ? given :
        '')[0]].map(value2, value.contains(':') ? [[dyn(items)[?1].orValue(dyn(null))].map(given, given != null ? given
        : '')[0]].map(value3, value2 + [128 - (value2.size() + value2.findAll(r'[\x{10000}-\x{10FFFF}]').size()) -
        (value3.size() + value3.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length /
        '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + value3)[0] :
        value2)[0])[0].startsWith('000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111')
        ? 'IPv4' : 'IPv6') == 'IPv4' ? 'IPv6' : 'IPv4') ? '\n' + ('spec.ipFamilies[' + string(int(i)) + '] is ' +
        (Family != null ? Family : '') + ', but the cluster IP "' + value + '" is not; make them agree') : '') : '')[0]
        : '').join() : ''
    - name: value15
      expression: >-
        [object.?spec.?selector.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key, key))[0].size()
    - name: holds43
      expression: variables.value15 == 0
    - name: holds44
      expression: object.?spec.?clusterIP.orValue(dyn(null)) == 'None' && variables.holds43
    - name: defaultPolicy
      expression: "variables.holds44 ? 'RequireDualStack' : 'SingleStack'"
    - name: ipFamilyPolicy
      expression: >-
        object.?spec.?ipFamilyPolicy.orValue(null) != null ? object.spec.ipFamilyPolicy : variables.defaultPolicy
    - name: holds45
      expression: variables.ipFamilyPolicy == 'SingleStack'
    - name: items8
      expression: >-
        [object.?spec.?ipFamilies.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Family, Family !=
        null ? Family : '')
    - name: items9
      expression: >-
        variables.items8.transformList(index, item, !variables.items8.exists(at, other, at < index && other == item),
        item)
    - name: value16
      expression: variables.items9.size()
    - name: holds46
      expression: variables.value16 == 2
    - name: holds47
      expression: variables.isPair || variables.holds46
    - name: denialsAtLine67
      expression: >-
        variables.holds4 ? (variables.holds45 ? (variables.holds47 ? '\n' + 'the Service has two IP families, but is
        single-stack; set spec.ipFamilyPolicy to PreferDualStack or RequireDualStack' : '') : '') : ''
    - name: hasKnownType
      expression: variables.serviceType in ['ClusterIP', 'ExternalName', 'LoadBalancer', 'NodePort']
    - name: denialsAtLine51
      expression: >-
        variables.hasKnownType ? [object.?spec.?externalIPs.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, [[item != null ? item : ''].map(text,
        [text.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$') ||
        text.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        text.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && text.split(':').filter(group, group != '').size() + (text.contains('.') ? 1 : 0) < 8 ? dyn(null) : 'is not an
        IP address; write one such as 10.1.2.3 or 2001:db8::1'].map(given, given != null ? given :
        text.matches(r'^(?:[0:]*:0*[Ff][Ff][Ff][Ff]:)?(?:0+\.0+\.0+\.0+$|0*127\.|0*169\.0*254\.|0*224\.0+\.0+\.)') ||
        text.matches('^[0:]*:0*[Ff][Ff][Ff][Ff]:(?:0+:0+|0*(?:7[Ff][0-9A-Fa-f]{2}|[Aa]9[Ff][Ee]):[0-9A-Fa-f]+|0*[Ee]000:0*[0-9A-Fa-f]{1,2})$')
        || text.matches('^(?:[0:]+$|[0:]*:0*1$|0*[Ff][Ee][89ABab][0-9A-Fa-f]:|0*[Ff][Ff][0-9A-Fa-f]2:)') ? dyn('is
        unspecified, loopback or link-local; use an address that other machines can reach') : null)[0])[0]].map(error,
        error != null ? '\n' + ('spec.externalIPs[' + string(int(i)) + '] "' + (item != null ? item : '') + '" ' +
        error) : '')[0]).join() : ''
    - name: holds48
      expression: >-
        [object.?spec.?externalTrafficPolicy.orValue(dyn(null))].map(given, given != null ? given : '')[0] != ''
    - name: value17
      expression: "(object.?spec.?externalIPs.orValue(null) != null ? object.spec.externalIPs : []).size()"
    - name: holds49
      expression: 0 < variables.value17
    - name: holds50
      expression: variables.holds7 && variables.holds49
    - name: isExposed
      expression: variables.holds26 || variables.holds25 || variables.holds50
    - name: holds51
      expression: "!variables.isExposed"
    - name: denialsAtLine172
      expression: >-
        variables.hasKnownType ? (variables.holds48 ? (variables.holds51 ? '\n' + 'spec.externalTrafficPolicy is set,
        but the Service takes no external traffic; remove it, or set spec.type to NodePort or LoadBalancer' : '') : '')
        : ''
    - name: holds52
      expression: "!variables.holds26"
    - name: holds53
      expression: variables.holds52 || object.?spec.?externalTrafficPolicy.orValue(dyn(null)) != 'Local'
    - name: isTaken
      expression: >-
        [object.?spec.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].exists(port,
        port.?nodePort.orValue(dyn(null)) == object.spec.healthCheckNodePort)
    - name: portNumberError
      expression: >-
        1 <= object.spec.healthCheckNodePort && object.spec.healthCheckNodePort <= 65535 ? dyn(null) : 'is not a port
        number; use 1 to 65535'
    - name: value18
      expression: >-
        variables.isTaken ? 'is also the nodePort of a port; change one' : variables.portNumberError
    - name: error5
      expression: >-
        variables.holds53 ? 'is only for a LoadBalancer Service whose externalTrafficPolicy is Local; remove it' :
        variables.value18
    - name: holds54
      expression: variables.error5 == null
    - name: holds55
      expression: "!variables.holds54"
    - name: value19
      expression: >-
        'spec.healthCheckNodePort ' + string(int(object.spec.healthCheckNodePort)) + ' ' + variables.error5
    - name: denialsAtLine2210
      expression: >-
        variables.hasKnownType ? (object.?spec.?healthCheckNodePort.orValue(dyn(null)) != 0 ?
        (object.?spec.?healthCheckNodePort.orValue(null) != null ? (variables.holds55 ? '\n' + variables.value19 : '') :
        '') : '') : ''
    - name: value20
      expression: >-
        [object.?spec.?loadBalancerSourceRanges.orValue(dyn(null))].map(given, given != null ? given : [])[0].size()
    - name: holds56
      expression: 0 < variables.value20
    - name: items10
      expression: "variables.holds56 ? dyn(['loadBalancerSourceRanges']) : []"
    - name: items11
      expression: "object.?spec.?loadBalancerClass.orValue(null) != null ? dyn(['loadBalancerClass']) : []"
    - name: items12
      expression: >-
        object.?spec.?allocateLoadBalancerNodePorts.orValue(null) != null ? dyn(['allocateLoadBalancerNodePorts']) : []
    - name: keys2
      expression: variables.items10 + variables.items11 + variables.items12
    - name: denialsAtLine40
      expression: >-
        variables.hasKnownType ? (variables.holds52 ? variables.keys2.map(key, '\n' + ('spec.' + key + ' is only for a
        LoadBalancer Service; remove it, or change spec.type')).join() : '') : ''
    - name: holds57
      expression: variables.value20 == 0
    - name: holds58
      expression: >-
        object.?metadata.?annotations.orValue(dyn(null))[?'service.beta.kubernetes.io/load-balancer-source-ranges'].orValue(null)
        == null
    - name: holds59
      expression: object.?metadata.?annotations.orValue(null) == null || variables.holds58
    - name: value21
      expression: >-
        object.?metadata.?annotations.orValue(dyn(null))[?'service.beta.kubernetes.io/load-balancer-source-ranges'].orValue(dyn(null)).find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')
    - name: value22
      expression: "variables.holds59 ? dyn(null) : variables.value21"
    - name: annotated
      expression: "variables.holds57 ? variables.value22 : null"
    - name: holds60
      expression: variables.annotated == null
    - name: holds61
      expression: "!variables.holds60"
    - name: denialsAtLine422
      expression: >-
        variables.hasKnownType ? (variables.holds52 ? (variables.holds61 ? '\n' + 'the annotation
        service.beta.kubernetes.io/load-balancer-source-ranges is only for a LoadBalancer Service; remove it, or change
        spec.type' : '') : '') : ''
    - name: error6
      expression: >-
        object.spec.loadBalancerClass.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !object.spec.loadBalancerClass.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63
        letters, digits, "-", "_" and ".", with a letter or digit at each end, after an optional lower-case prefix such
        as "example.com/"'
    - name: holds62
      expression: variables.error6 == null
    - name: holds63
      expression: "!variables.holds62"
    - name: value23
      expression: "'spec.loadBalancerClass \"' + object.spec.loadBalancerClass + '\" ' + variables.error6"
    - name: denialsAtLine2211
      expression: >-
        variables.hasKnownType ? (variables.holds26 ? (object.?spec.?loadBalancerClass.orValue(null) != null ?
        (variables.holds63 ? '\n' + variables.value23 : '') : '') : '') : ''
    - name: denialsAtLine512
      expression: >-
        variables.hasKnownType ? (variables.holds26 ?
        [object.?spec.?loadBalancerSourceRanges.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Range, [[(Range != null ? Range : '').find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(text,
        text.matches(r'^[^/]+/\d+$') && [text.split('/')[0]].map(address,
        (address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8) &&
        [[[dyn(text.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0].find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]].map(left, [address.contains(':') ? 128 :
        32].map(right, left == left && dyn(left) <= right)[0])[0])[0] ? dyn(null) : 'is not a CIDR block; write one such
        as 10.1.0.0/16 or 2001:db8::/64')[0]].map(error, error != null ? '\n' + ('spec.loadBalancerSourceRanges[' +
        string(int(i)) + '] "' + (Range != null ? Range : '') + '" ' + error) : '')[0]).join() : '') : ''
    - name: annotated2
      expression: "variables.annotated != null ? variables.annotated : ''"
    - name: holds64
      expression: variables.annotated2 == ''
    - name: holds65
      expression: "!variables.holds64"
    - name: items13
      expression: variables.annotated.split(',')
    - name: holds66
      expression: >-
        variables.items13.exists(range, ![range.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(text,
        text.matches(r'^[^/]+/\d+$') && [text.split('/')[0]].map(address,
        (address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8) &&
        [[[dyn(text.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0].find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]].map(left, [address.contains(':') ? 128 :
        32].map(right, left == left && dyn(left) <= right)[0])[0])[0])[0])
    - name: value24
      expression: >-
        'the annotation service.beta.kubernetes.io/load-balancer-source-ranges is "' + variables.annotated + '", which
        is not a list of CIDR blocks; write one such as "10.1.0.0/16,10.2.0.0/16"'
    - name: denialsAtLine54
      expression: >-
        variables.hasKnownType ? (variables.holds26 ? (variables.holds65 ? (variables.holds66 ? '\n' + variables.value24
        : '') : '') : '') : ''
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine38, variables.denialsAtLine22,
        variables.denialsAtLine41, variables.denialsAtLine24, variables.denialsAtLine222, variables.denialsAtLine223,
        variables.denialsAtLine224, variables.denialsAtLine225, variables.denialsAtLine226, variables.denialsAtLine58,
        variables.denialsAtLine227, variables.denialsAtLine228, variables.denialsAtLine68, variables.denialsAtLine17,
        variables.denialsAtLine229, variables.denialsAtLine30, variables.denialsAtLine34, variables.denialsAtLine42,
        variables.denialsAtLine53, variables.denialsAtLine55, variables.denialsAtLine67, variables.denialsAtLine51,
        variables.denialsAtLine172, variables.denialsAtLine2210, variables.denialsAtLine40, variables.denialsAtLine422,
        variables.denialsAtLine2211, variables.denialsAtLine512, variables.denialsAtLine54].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-service
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-service
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-service
  validationActions:
    - Deny
    - Audit
