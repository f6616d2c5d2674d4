/** Sends requests to Azure Resource Manager. */
module dev.armature.client {
    requires transitive com.azure.core;
    requires transitive dev.armature.core;
    requires com.azure.core.http.jdk.httpclient;
    requires java.net.http;
    requires static org.jspecify;

    exports dev.armature.client;
}
