# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-endpoints
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: Endpoints and EndpointSlices have reachable addresses, and valid ports and hints.
    source: policies-src/validation/valid-endpoints/policy.ts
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
          - endpoints
      - apiGroups:
          - discovery.k8s.io
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - endpointslices
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: denialsAtLine11
      expression: >-
        [object.?subsets.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subset,
        ((subset.?addresses.orValue(null) != null ? subset.addresses : []) + (subset.?notReadyAddresses.orValue(null) !=
        null ? subset.notReadyAddresses : [])).size() == 0 ? '\n' + ('subsets[' + string(int(i)) + ']' + ' has no
        addresses; list some, or remove it') : '').join()
    - name: denialsAtLine22
      expression: >-
        [object.?subsets.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subset,
        ((subset.?addresses.orValue(null) != null ? subset.addresses : []) + (subset.?notReadyAddresses.orValue(null) !=
        null ? subset.notReadyAddresses : [])).transformList(i2, item, (item.?ip.orValue(null) != null ? item.ip : '')
        != '' ? [[item.?ip.orValue(null) != null ? item.ip : ''].map(text,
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
        error != null ? '\n' + ['subsets[' + string(int(i)) + ']'].map(path, (i2 < (subset.?addresses.orValue(null) !=
        null ? subset.addresses : []).size() ? path + '.addresses[' + string(int(i2)) + ']' : path +
        '.notReadyAddresses[' + string(int(i2) - (subset.?addresses.orValue(null) != null ? subset.addresses :
        []).size()) + ']') + '.ip "' + (item.?ip.orValue(null) != null ? item.ip : '') + '" ' + error)[0] : '')[0] :
        '').join()).join()
    - name: denialsAtLine222
      expression: >-
        [object.?subsets.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subset,
        ((subset.?addresses.orValue(null) != null ? subset.addresses : []) + (subset.?notReadyAddresses.orValue(null) !=
        null ? subset.notReadyAddresses : [])).transformList(i2, item, item.?hostname.orValue(dyn(null)) != '' ?
        (item.?hostname.orValue(null) != null ? [item.hostname.size() +
        item.hostname.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        item.hostname.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63
        lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ? '\n' +
        ['subsets[' + string(int(i)) + ']'].map(path, (i2 < (subset.?addresses.orValue(null) != null ? subset.addresses
        : []).size() ? path + '.addresses[' + string(int(i2)) + ']' : path + '.notReadyAddresses[' + string(int(i2) -
        (subset.?addresses.orValue(null) != null ? subset.addresses : []).size()) + ']') + '.hostname "' + item.hostname
        + '" ' + error)[0] : '')[0] : '') : '').join()).join()
    - name: denialsAtLine223
      expression: >-
        [object.?subsets.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subset,
        ((subset.?addresses.orValue(null) != null ? subset.addresses : []) + (subset.?notReadyAddresses.orValue(null) !=
        null ? subset.notReadyAddresses : [])).transformList(i2, item, item.?nodeName.orValue(null) != null ?
        [item.nodeName.size() + item.nodeName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        item.nodeName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null)
        : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each
        end of every part'].map(error, error != null ? '\n' + ['subsets[' + string(int(i)) + ']'].map(path, (i2 <
        (subset.?addresses.orValue(null) != null ? subset.addresses : []).size() ? path + '.addresses[' +
        string(int(i2)) + ']' : path + '.notReadyAddresses[' + string(int(i2) - (subset.?addresses.orValue(null) != null
        ? subset.addresses : []).size()) + ']') + '.nodeName "' + item.nodeName + '" ' + error)[0] : '')[0] :
        '').join()).join()
    - name: denialsAtLine24
      expression: >-
        [object.?subsets.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subset,
        [subset.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2, port,
        (port.?name.orValue(null) != null ? port.name : '') == '' ? (1 < (subset.?ports.orValue(null) != null ?
        subset.ports : []).size() ? '\n' + ('subsets[' + string(int(i)) + ']' + '.ports' + '[' + string(int(i2)) + ']
        has no name; name every port when there are several') : '') : '').join()).join()
    - name: denialsAtLine224
      expression: >-
        [object.?subsets.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subset,
        [subset.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2, port,
        port.?name.orValue(dyn(null)) != '' ? (port.?name.orValue(null) != null ? [port.name.size() +
        port.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        port.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63
        lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ? '\n' +
        ('subsets[' + string(int(i)) + ']' + '.ports' + '[' + string(int(i2)) + ']' + '.name "' + port.name + '" ' +
        error) : '')[0] : '') : '').join()).join()
    - name: denialsAtLine225
      expression: >-
        [object.?subsets.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subset,
        [subset.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2, port,
        port.?appProtocol.orValue(null) != null ?
        [port.appProtocol.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !port.appProtocol.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters,
        digits, "-", "_" and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(error, error != null ? '\n' + ('subsets[' + string(int(i)) + ']' + '.ports' + '[' +
        string(int(i2)) + ']' + '.appProtocol "' + port.appProtocol + '" ' + error) : '')[0] : '').join()).join()
    - name: denialsAtLine226
      expression: >-
        [object.?subsets.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subset,
        [subset.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2, port,
        (port.?port.orValue(null) != null ? port.port : 0) != 0 ? [[port.?port.orValue(null) != null ? port.port :
        0].map(port2, 1 <= port2 && port2 <= 65535 ? dyn(null) : 'is not a port number; use 1 to 65535')[0]].map(error,
        error != null ? '\n' + ('subsets[' + string(int(i)) + ']' + '.ports[' + string(int(i2)) + ']' + '.port ' +
        string(int(port.?port.orValue(null) != null ? port.port : 0)) + ' ' + error) : '')[0] : '').join()).join()
    - name: holds
      expression: "1000 < (object.?endpoints.orValue(null) != null ? object.endpoints : []).size()"
    - name: value
      expression: "string((object.?endpoints.orValue(null) != null ? object.endpoints : []).size())"
    - name: value2
      expression: "'endpoints has ' + variables.value + ' items; put at most 1000 in a slice'"
    - name: denialsAtLine14
      expression: "variables.holds ? '\\n' + variables.value2 : ''"
    - name: denialsAtLine19
      expression: >-
        [object.?endpoints.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, endpoint, 100
        < (endpoint.?addresses.orValue(null) != null ? endpoint.addresses : []).size() ? '\n' + ('endpoints[' +
        string(int(i)) + ']' + ' has ' + string((endpoint.?addresses.orValue(null) != null ? endpoint.addresses :
        []).size()) + ' addresses; list at most 100') : '').join()
    - name: NIBBLES
      expression: >-
        ['0000', '0001', '0010', '0011', '0100', '0101', '0110', '0111', '1000', '1001', '1010', '1011', '1100', '1101',
        '1110', '1111']
    - name: denialsAtLine51
      expression: >-
        [object.?endpoints.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, endpoint,
        [endpoint.?addresses.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2, addresse,
        [[object.?addressType.orValue(null) != null ? object.addressType : ''].map(theType, [addresse != null ? addresse
        : ''].map(address, theType == 'FQDN' ? [[address.findAll(r'\.$', 1)].map(matches,
        address.findAll(r'(?s:.*?)(?:\.$)', 1).transformList(index, piece, [piece, piece.substring(0, piece.size() -
        matches[index].size()), matches[index]]))[0].map(piece, piece[1]).join('') +
        [[address.matches(r'[\x{10000}-\x{10FFFF}]') ? address.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : address].map(units, units.substring([[[address.findAll(r'\.$', 1)].map(matches,
        address.findAll(r'(?s:.*?)(?:\.$)', 1).transformList(index, piece, [piece, piece.substring(0, piece.size() -
        matches[index].size()), matches[index]]))[0].map(piece, piece[0]).join('')].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0 : units.size()
        + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]].map(host, host.size() +
        host.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        host.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') && host.contains('.')
        && !host.split('.').exists(text, !(text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63) ||
        !text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$')) ? dyn(null) : 'is not a full domain name; write one such
        as "db.example.com"')[0] : theType != 'IPv4' && theType != 'IPv6' ? null :
        [[address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8 ? dyn(null) : 'is
        not an IP address; write one such as 10.1.2.3 or 2001:db8::1'].map(given, given != null ? given :
        address.matches(r'^(?:[0:]*:0*[Ff][Ff][Ff][Ff]:)?(?:0+\.0+\.0+\.0+$|0*127\.|0*169\.0*254\.|0*224\.0+\.0+\.)') ||
        address.matches('^[0:]*:0*[Ff][Ff][Ff][Ff]:(?:0+:0+|0*(?:7[Ff][0-9A-Fa-f]{2}|[Aa]9[Ff][Ee]):[0-9A-Fa-f]+|0*[Ee]000:0*[0-9A-Fa-f]{1,2})$')
        || address.matches('^(?:[0:]+$|[0:]*:0*1$|0*[Ff][Ee][89ABab][0-9A-Fa-f]:|0*[Ff][Ff][0-9A-Fa-f]2:)') ? dyn('is
        unspecified, loopback or link-local; use an address that other machines can reach') : null)[0]].map(given, given
        != null ? given :
        (address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$') ?
        'IPv4' :
        !(address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8) ? dyn(null) :
        [address.split('::').map(half, half.split(':').map(group, group == '' ? '' : (group.contains('.') ?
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
        '')[0]].map(value, address.contains(':') ? [[dyn(items)[?1].orValue(dyn(null))].map(given, given != null ? given
        : '')[0]].map(value2, value + [128 - (value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size()) -
        (value2.size() + value2.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length /
        '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + value2)[0] :
        value)[0])[0].startsWith('000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111')
        ? 'IPv4' : 'IPv6') == theType ? dyn(null) : 'is not of the addressType ' + theType + '; move it to another
        slice')[0])[0])[0]].map(error, error != null ? '\n' + ('endpoints[' + string(int(i)) + ']' + '.addresses' + '['
        + string(int(i2)) + '] "' + (addresse != null ? addresse : '') + '" ' + error) : '')[0]).join()).join()
    - name: denialsAtLine227
      expression: >-
        [object.?endpoints.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, endpoint,
        endpoint.?hostname.orValue(null) != null ? [endpoint.hostname.size() +
        endpoint.hostname.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        endpoint.hostname.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63
        lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ? '\n' +
        ('endpoints[' + string(int(i)) + ']' + '.hostname "' + endpoint.hostname + '" ' + error) : '')[0] : '').join()
    - name: denialsAtLine228
      expression: >-
        [object.?endpoints.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, endpoint,
        endpoint.?nodeName.orValue(null) != null ? [endpoint.nodeName.size() +
        endpoint.nodeName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        endpoint.nodeName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ?
        dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('endpoints[' + string(int(i)) + ']' +
        '.nodeName "' + endpoint.nodeName + '" ' + error) : '')[0] : '').join()
    - name: denialsAtLine47
      expression: >-
        [object.?endpoints.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, endpoint,
        [(endpoint.?hints.?forZones.orValue(null) != null ? endpoint.hints.forZones : []).size()].map(value, 8 < value ?
        '\n' + ('endpoints[' + string(int(i)) + ']' + '.hints.forZones' + ' has ' + string(value) + ' items; keep at
        most 8') : '')[0]).join()
    - name: denialsAtLine229
      expression: >-
        [object.?endpoints.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, endpoint,
        [endpoint.?hints.?forZones.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2, Zone,
        (Zone.?name.orValue(null) != null ? Zone.name : '') != '' ?
        [[[endpoint.?hints.?forZones.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Zone2,
        Zone2.?name.orValue(null) != null ? Zone2.name : '')].map(items, [dyn(items.transformList(i3, item, item ==
        [dyn(items)[?int(i2)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i3))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i2)[0] ? 'is listed twice; remove one'
        : [Zone.?name.orValue(null) != null ? Zone.name : ''].map(text, text == '' || text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end')[0]].map(error, error != null ? '\n' +
        ('endpoints[' + string(int(i)) + ']' + '.hints.forZones' + '[' + string(int(i2)) + ']' + '.name "' +
        (Zone.?name.orValue(null) != null ? Zone.name : '') + '" ' + error) : '')[0] : '').join()).join()
    - name: denialsAtLine472
      expression: >-
        [object.?endpoints.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, endpoint,
        [(endpoint.?hints.?forNodes.orValue(null) != null ? endpoint.hints.forNodes : []).size()].map(value, 8 < value ?
        '\n' + ('endpoints[' + string(int(i)) + ']' + '.hints.forNodes' + ' has ' + string(value) + ' items; keep at
        most 8') : '')[0]).join()
    - name: denialsAtLine2210
      expression: >-
        [object.?endpoints.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, endpoint,
        [endpoint.?hints.?forNodes.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2, Node,
        (Node.?name.orValue(null) != null ? Node.name : '') != '' ?
        [[[endpoint.?hints.?forNodes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Node2,
        Node2.?name.orValue(null) != null ? Node2.name : '')].map(items, [dyn(items.transformList(i3, item, item ==
        [dyn(items)[?int(i2)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i3))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i2)[0] ? 'is listed twice; remove one'
        : [Node.?name.orValue(null) != null ? Node.name : ''].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' + ('endpoints[' + string(int(i)) + ']' + '.hints.forNodes' +
        '[' + string(int(i2)) + ']' + '.name "' + (Node.?name.orValue(null) != null ? Node.name : '') + '" ' + error) :
        '')[0] : '').join()).join()
    - name: names
      expression: >-
        [object.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(port2,
        port2.?name.orValue(null) != null ? port2.name : '')
    - name: denialsAtLine2211
      expression: >-
        [object.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        port.?name.orValue(dyn(null)) != '' ? (port.?name.orValue(null) != null ?
        [[dyn(variables.names.transformList(i2, name, name ==
        [dyn(variables.names)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? 'is the name of an earlier port;
        give each its own' : port.name.size() + port.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        port.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63
        lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ? '\n' +
        ('ports[' + string(int(i)) + ']' + '.name "' + port.name + '" ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine2212
      expression: >-
        [object.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, port,
        port.?appProtocol.orValue(null) != null ?
        [port.appProtocol.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !port.appProtocol.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters,
        digits, "-", "_" and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(error, error != null ? '\n' + ('ports[' + string(int(i)) + ']' + '.appProtocol "' +
        port.appProtocol + '" ' + error) : '')[0] : '').join()
    - name: items
      expression: >-
        [object.?ports.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(port, (port.?name.orValue(null)
        != null ? port.name : '') == '', port != null ? port : {})
    - name: value3
      expression: variables.items.size()
    - name: holds2
      expression: 1 < variables.value3
    - name: denialsAtLine31
      expression: "variables.holds2 ? '\\n' + 'ports has several without a name; name all but one' : ''"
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
        !variables.onlyRemovesFinalizers ? (variables.kind == 'Endpoints' ? variables.denialsAtLine11 +
        variables.denialsAtLine22 + variables.denialsAtLine222 + variables.denialsAtLine223 + variables.denialsAtLine24
        + variables.denialsAtLine224 + variables.denialsAtLine225 + variables.denialsAtLine226 : '') + (variables.kind
        == 'discovery.k8s.io/EndpointSlice' ? [variables.denialsAtLine14, variables.denialsAtLine19,
        variables.denialsAtLine51, variables.denialsAtLine227, variables.denialsAtLine228, variables.denialsAtLine47,
        variables.denialsAtLine229, variables.denialsAtLine472, variables.denialsAtLine2210,
        variables.denialsAtLine2211, variables.denialsAtLine2212, variables.denialsAtLine31].join() : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-endpoints
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-endpoints
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-endpoints
  validationActions:
    - Deny
    - Audit
