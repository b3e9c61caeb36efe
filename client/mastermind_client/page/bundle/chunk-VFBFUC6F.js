import{b as c,f as s}from"./chunk-FVWI3GBT.js";async function u({label:e,warning:i}){let o=new s,t=!1,n=c`
<div class="sheet-body">
<p>${i}</p>
<div class="choices">
<button autofocus @click=${()=>o.close()}>Cancel</button>
<button class="danger" @click=${()=>{t=!0,o.close()}}>${e}</button>
</div>
</div>`;return o.show("Are you sure?",n),await o.closed,t}export{u as a};
