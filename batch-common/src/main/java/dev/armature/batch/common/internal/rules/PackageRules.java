package dev.armature.batch.common.internal.rules;

import static dev.armature.core.internal.Wording.quote;
import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;

import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.View;
import java.util.List;

/** What a pool takes from its Batch account: application packages, licences and certificates. */
final class PackageRules {
    private static final Rule PACKAGE_COUNT = error("application-package-count");
    private static final Rule PACKAGE_ID = warning("application-package-id-format");
    private static final Rule PACKAGE_ACCOUNT =
            error("application-package-same-account").alsoReading("resourceGroupName", "accountName");
    private static final Rule PACKAGE_VERSION =
            warning("application-package-no-version").notInPatches().alsoReading("applicationPackages");
    private static final Rule LICENSES_USED = warning("application-licenses-used");
    private static final Rule CERTIFICATES_DEPRECATED = warning("certificates-deprecated");
    private static final Rule CERTIFICATE_ACCOUNT =
            error("certificate-same-account").alsoReading("resourceGroupName", "accountName");
    private static final Rule STORE_ON_LINUX = warning("certificate-store-on-linux");

    static final List<Rule> RULES = List.of(
            PACKAGE_COUNT,
            PACKAGE_ID,
            PACKAGE_ACCOUNT,
            PACKAGE_VERSION,
            LICENSES_USED,
            CERTIFICATES_DEPRECATED,
            CERTIFICATE_ACCOUNT,
            STORE_ON_LINUX);

    private static final IdFormat ACCOUNT = IdFormat.of("a Batch account", "Microsoft.Batch/batchAccounts/{account}");
    private static final IdFormat APPLICATION =
            IdFormat.of("an application", "Microsoft.Batch/batchAccounts/{account}/applications/{name}");
    private static final IdFormat PACKAGE =
            IdFormat.of("a package", "Microsoft.Batch/batchAccounts/{account}/applications/{name}/versions/{version}");

    private PackageRules() {}

    static void check(View pool) {
        packages(pool.field("applicationPackages"));
        View licenses = pool.ifKnown("applicationLicenses");
        if (licenses.isSet()) {
            licenses.report(
                    LICENSES_USED, "Batch is dropping these, and refuses any that it no longer offers. Remove them.");
        }
        View certificates = pool.ifKnown("certificates");
        if (certificates.isSet()) {
            certificates.report(
                    CERTIFICATES_DEPRECATED, "Batch is retiring certificates. Use the Key Vault VM extension.");
        }
        certificates.items().forEach(PackageRules::certificate);
    }

    private static void packages(View packages) {
        packages.atMost(PACKAGE_COUNT, packages.items().size(), 10, "application packages");
        for (View reference : packages.items()) {
            if (PACKAGE.matches(reference.field("id").text())) {
                continue;
            }
            reference.field("id").id(PACKAGE_ID, APPLICATION);
            View version = reference.field("version");
            if (!version.isSet()) {
                version.report(
                        PACKAGE_VERSION, "This fails unless the application has a default version. Set one here.");
            }
        }
    }

    private static void certificate(View certificate) {
        View at = certificate.field("id");
        String id = at.text();
        if (!ACCOUNT.starts(id) || id.indexOf('-', id.lastIndexOf('/', id.length() - 2)) < 0) {
            at.report(
                    CERTIFICATE_ACCOUNT,
                    quote(id) + " is not the id of a certificate. Use " + ACCOUNT.template()
                            + "/certificates/{algorithm}-{thumbprint}.");
        }
        boolean hasStore = certificate.field("storeLocation").isSet()
                || certificate.field("storeName").isSet();
        if (hasStore && Os.of(certificate) == Os.LINUX) {
            certificate.report(
                    STORE_ON_LINUX, "Only Windows has certificate stores. Remove storeLocation and storeName.");
        }
    }

    /** Apart from the rest, because a patch learns its account only when its request is made. */
    static void sameAccount(View pool, String group, String account) {
        inAccount(PACKAGE_ACCOUNT, pool.field("applicationPackages"), group, account);
        inAccount(CERTIFICATE_ACCOUNT, pool.ifKnown("certificates"), group, account);
    }

    private static void inAccount(Rule rule, View references, String group, String account) {
        for (View reference : references.items()) {
            View at = reference.field("id");
            String id = at.text();
            if (ACCOUNT.starts(id)
                    && (at.report().isInOtherSubscription(id) || !IdFormat.isUnder(id, group, account))) {
                at.report(rule, quote(id) + " is in another Batch account. Use one from the pool's own.");
            }
        }
    }
}
