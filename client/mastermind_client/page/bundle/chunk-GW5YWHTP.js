import{e,n as r}from"./chunk-GSPBV3IH.js";function m(){return e`
<label class="field">Your name
<input name="name" required autocomplete="nickname" dir="auto" enterkeyhint="go"
.value=${r.recall("name")??""}>
</label>`}function o(t){return String(new FormData(t.target).get("name"))}export{m as a,o as b};
