import{Ta as p,Ua as f,e as s,g as m,l as n,n as g,pa as h}from"./chunk-YTMG2MSN.js";function S(e,l,t){let{title:r,lines:b,details:a}=l,c=new g,w=async o=>{c.close(),await(t==null?void 0:t(o))&&(S(e,l,t),f(o))},d=o=>{let $=()=>{var i;d(!o),(i=document.querySelector("dialog .sheet-body"))==null||i.scrollTo({top:0})},v=o?n.tr("Hide the details"):n.tr("Show the details"),u=s`
<div class="sheet-body" .style=${h(e)}>
<div class="page" tabindex="0" role="document">
${(o?a:b).map(i=>p(e,i,w))}
</div>
${a.length>0?s`<button @click=${$}>${v}</button>`:m}
</div>`;c.show(r,u)};d(!1)}export{S as a};
