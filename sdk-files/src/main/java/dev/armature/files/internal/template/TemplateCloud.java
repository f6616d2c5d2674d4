package dev.armature.files.internal.template;

import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.Unresolved;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The cloud that a deployment goes to, for {@code environment()}. */
public enum TemplateCloud {
    PUBLIC("AzureCloud", "windows.net", "azure.net", "io"),
    US_GOVERNMENT("AzureUSGovernment", "usgovcloudapi.net", "usgovcloudapi.net", "us"),
    CHINA("AzureChinaCloud", "chinacloudapi.cn", "azure.cn", "cn"),
    OTHER("", "", "", "");

    private final String armName;
    private final String domain;
    private final String vaultDomain;
    private final String registryDomain;

    TemplateCloud(String armName, String domain, String vaultDomain, String registryDomain) {
        this.armName = armName;
        this.domain = domain;
        this.vaultDomain = vaultDomain;
        this.registryDomain = registryDomain;
    }

    /** The one whose Resource Manager this is. A fake on this machine stands for the public one. */
    public static TemplateCloud at(URI endpoint) {
        return switch (Objects.toString(endpoint.getHost(), "").toLowerCase(Locale.ROOT)) {
            case "management.azure.com", "localhost", "127.0.0.1", "[::1]" -> PUBLIC;
            case "management.usgovcloudapi.net" -> US_GOVERNMENT;
            case "management.chinacloudapi.cn" -> CHINA;
            default -> OTHER;
        };
    }

    Element environment() {
        String reason = "only a deployment knows environment()";
        if (this == OTHER) {
            return Unresolved.because(reason);
        }
        Map<String, Element> suffixes = Map.of(
                "storage", Element.of("core." + domain),
                "sqlServerHostname", Element.of(".database." + domain),
                "keyvaultDns", Element.of(".vault." + vaultDomain),
                "acrLoginServer", Element.of(".azurecr." + registryDomain));
        return Element.partlyKnown(
                Map.of("name", Element.of(armName), "suffixes", Element.partlyKnown(suffixes, reason)), reason);
    }
}
